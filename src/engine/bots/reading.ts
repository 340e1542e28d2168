import {
  CARDS,
  cardValue,
  codeOf,
  HAND_SIZE,
  isJoker,
  RANK_COUNT,
  rankOfCode,
  SUIT_COUNT,
  suitOfCode,
} from '../table/cards.ts';
import { RUNS } from '../table/fragments.ts';
import { SHORTEST_MELD } from '../table/meld.ts';
import type { SeatView } from '../table/types.ts';
import type { Memory } from './memory.ts';
import { asChance, type Network, predict } from './network.ts';

/** What the other players' pickups and discards suggest. Each list is by code. */
export interface TableReading {
  /** The chance that the card is the next one in the closed deck. */
  readonly draw: readonly number[];
  /** The chance that the player before this one throws it next. */
  readonly offer: readonly number[];
  /** The share of the chance of winning that is lost by showing it to the next player. */
  readonly risk: readonly number[];
}

/** The network's outputs for offers and risks are scaled up by this, to weigh as much as the other in training. */
export const RARITY = 4;

/** A hand moves on, so each discard or pass says this much less than the one after it. */
const FADING = 0.8;

/** No card that can turn up is ruled out, however strong the signs. */
const LEAST_WEIGHT = { draw: 0.1, offer: 0.002 };

/** By code, the pairs of codes that make a meld of three with that card. */
const RUN_PARTNERS = CARDS.map((_, code) =>
  RUNS.filter(
    ({ suit, ranks, size }) =>
      size === SHORTEST_MELD && suit === suitOfCode(code) && (ranks >> rankOfCode(code)) & 1,
  ).map(({ suit, ranks }) =>
    CARDS.map((_, other) => other).filter(
      (other) => other !== code && suitOfCode(other) === suit && (ranks >> rankOfCode(other)) & 1,
    ),
  ),
);

const SET_PARTNERS = CARDS.map((_, code) => {
  const suitsOn = (suits: number) => (code + suits * RANK_COUNT) % (SUIT_COUNT * RANK_COUNT);
  const first = suitsOn(1);
  const second = suitsOn(2);
  const third = suitsOn(3);
  return [
    [first, second],
    [first, third],
    [second, third],
  ];
});

export function readTable(view: SeatView, memory: Memory, network: Network): TableReading {
  const { rivals, drawable, unseen } = memory;
  const guessAbout = (seat: number) =>
    readingInputs(view, memory, seat).map((inputs) => predict(network, inputs));
  const next = guessAbout(rivals[0]!);
  const previous = rivals.length === 1 ? next : guessAbout(rivals.at(-1)!);
  return {
    draw: normalised(next.map(([held], code) => drawable[code]! * Math.max(LEAST_WEIGHT.draw, 1 - held!))),
    offer: normalised(
      previous.map(([, thrown], code) => unseen[code]! * Math.max(LEAST_WEIGHT.offer, thrown!)),
    ),
    risk: next.map(([, , risk]) => asChance(risk! / RARITY)),
  };
}

function normalised(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight) || 1;
  return weights.map((weight) => weight / total);
}

/** By code, the evidence on what a card means to this seat, each figure scaled to about 1 as it was in training. */
export function readingInputs(view: SeatView, { histories, unseen }: Memory, seat: number): number[][] {
  const { held, thrown, passed } = histories[seat]!;
  const hidden = unseen.reduce((sum, copies) => sum + copies, 1);
  const mayHold = CARDS.map((card, code) => {
    if (isJoker(card, view.wild)) return 0;
    return held.includes(card) ? 1 : Math.min(1, (unseen[code]! * (HAND_SIZE - held.length)) / hidden);
  });
  const naturals = [held, thrown, passed].map((cards) =>
    cards.filter((card) => !isJoker(card, view.wild)).map(codeOf),
  );
  const lastValue = cardValue(thrown.at(-1) ?? 'JK', view.wild);
  const table = [
    Number(view.rules === 'club'),
    (HAND_SIZE - held.length) / hidden,
    1 / (1 + thrown.length),
    Math.min(thrown.length, 15) / 10,
    Math.min(held.length, 6) / 3,
    lastValue / 10,
  ];
  return CARDS.map((card, code) => {
    if (isJoker(card, view.wild)) return [1, ...table, ...NO_EVIDENCE];
    const value = cardValue(card, view.wild);
    return [
      0,
      ...table,
      value / 10,
      Number(value > lastValue),
      pairChances(RUN_PARTNERS[code]!, mayHold),
      pairChances(SET_PARTNERS[code]!, mayHold),
      ...relatedCounts(code, naturals[0]!, 1),
      ...relatedCounts(code, naturals[1]!, FADING),
      ...relatedCounts(code, naturals[2]!, FADING),
    ];
  });
}

/** The inputs that are about the card itself, which say nothing of a joker. */
const CARD_INPUTS = 16;
const NO_EVIDENCE = Array<number>(CARD_INPUTS).fill(0);

function pairChances(pairs: readonly number[][], mayHold: readonly number[]): number {
  return pairs.reduce((sum, pair) => sum + mayHold[pair[0]!]! * mayHold[pair[1]!]!, 0);
}

/** How many of the others are this very card, its neighbour in suit, next but one, and of its rank. */
function relatedCounts(code: number, others: readonly number[], fading: number): number[] {
  const counts = [0, 0, 0, 0];
  let weight = 1;
  for (let index = others.length - 1; index >= 0; index--, weight *= fading) {
    const apart = ranksApart(rankOfCode(code), rankOfCode(others[index]!));
    if (suitOfCode(code) !== suitOfCode(others[index]!)) counts[3]! += apart === 0 ? weight : 0;
    else if (apart <= 2) counts[apart]! += weight;
  }
  return counts;
}

/** With the ace low or high, whichever is nearer. */
function ranksApart(one: number, other: number): number {
  return Math.min(Math.abs(one - other), Math.abs((one || RANK_COUNT) - (other || RANK_COUNT)));
}
