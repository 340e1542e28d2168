import { CARDS, cardValue, codeAt, isJoker, packFor, RANK_COUNT, SUIT_COUNT } from '../table/cards.ts';
import { asRanks } from '../table/fragments.ts';
import { type Holding, holdingOf, lowestBit } from '../table/holding.ts';
import { FULL_COUNT } from '../table/notation.ts';
import { coverFreely, pointsOf } from '../table/points.ts';
import type { Cards, SeatView } from '../table/types.ts';
import { type Memory, recall } from './memory.ts';
import { asChance, type Network, predict } from './network.ts';
import { type Outs, outsOf, type RanksBySuit } from './outs.ts';
import { readTable, type TableReading } from './reading.ts';

export interface Networks {
  readonly reading: Network;
  readonly prospects: Network;
}

/** All that stays the same while the expert weighs one decision. */
export interface Situation {
  readonly view: SeatView;
  readonly memory: Memory;
  readonly reading: TableReading;
  readonly network: Network;
  readonly jokerDraw: number;
  /** How near the end of the deal seems. */
  readonly pace: readonly number[];
}

/** How a deal is expected to end for a hand of 13, just after its turn. */
export interface Prospects {
  readonly win: number;
  readonly points: number;
  /** What the hand would score if the deal ended now. */
  readonly pointsNow: number;
}

// The network works in numbers near 1. The other factors in its inputs below do no more than bring each to that
// scale. It was trained with them, so a change to any of them needs a new training run.
export const POINTS_UNIT = 40;

const ANY_RANK = ~0;

/** With its two printed jokers. */
const CARDS_IN_ONE_PACK = 54;

export function situationOf(view: SeatView, networks: Networks): Situation {
  const memory = recall(view);
  const reading = readTable(view, memory, networks.reading);
  return {
    view,
    memory,
    reading,
    network: networks.prospects,
    jokerDraw: CARDS.reduce(
      (sum, card, code) => sum + (isJoker(card, view.wild) ? reading.draw[code]! : 0),
      0,
    ),
    pace: paceOf(view, memory, reading),
  };
}

function paceOf(view: SeatView, { histories, rivals }: Memory, { draw, risk }: TableReading): number[] {
  const others = rivals.map((seat) => histories[seat]!);
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  const turns = mean(others.map(({ thrown }) => Math.min(thrown.length, 15)));
  const pickups = others.map(({ held }) => Math.min(held.length, 6) / 3);
  // A player who throws a cheap card has no dear one to spare.
  const lastValues = others.map(({ thrown }) => cardValue(thrown.at(-1) ?? 'JK', view.wild) / 10 || 1);
  return [
    Number(view.rules === 'club'),
    Number(packFor(view.rules, view.players).length > CARDS_IN_ONE_PACK),
    1 / rivals.length,
    rivals.length / 5,
    turns / 10,
    1 / (1 + turns),
    mean(pickups),
    Math.max(...pickups),
    mean(lastValues),
    10 * draw.reduce((sum, chance, code) => sum + chance * risk[code]!, 0),
  ];
}

export function prospectsOf(hand: Cards, situation: Situation, outs?: Outs): Prospects {
  const { inputs, pointsNow } = prospectInputs(hand, situation, outs);
  const [win, points] = predict(situation.network, inputs);
  return { win: asChance(win!), points: points! * POINTS_UNIT, pointsNow };
}

export function prospectInputs(
  hand: Cards,
  { view, reading, jokerDraw, pace }: Situation,
  outs?: Outs,
): { inputs: number[]; pointsNow: number } {
  const holding = holdingOf(hand, view);
  const { distance, pureGaps, forPure, forAny, jokerHelps } = outs ?? outsOf(holding);
  const { runs, sets, pairs } = beginnings(holding);
  const naturalRanks = ~(1 << holding.wildRank);
  const improves = jokerHelps
    ? chanceOf(forAny, reading.draw, naturalRanks) + jokerDraw
    : chanceOf(forPure, reading.draw);
  const pointsNow = pointsOf(holding);
  // Under Club rules, what the hand will score once it has its sequences.
  const pointsLater = holding.isClub ? Math.min(coverFreely(holding).cost, FULL_COUNT) : pointsNow;
  const inputs = [
    Number(distance > 1),
    Number(distance > 2),
    Number(distance > 3),
    distance / 3,
    improves * 2,
    Math.sqrt(improves),
    chanceOf(forAny, reading.offer) * 2,
    chanceOf(forPure, reading.draw) * 4,
    Number(jokerHelps),
    Number(pureGaps > 0),
    Number(pureGaps > 1),
    holding.jokers / 2,
    jokerDraw * 5,
    chanceOf(runs, reading.draw, holding.isClub ? ANY_RANK : naturalRanks) * 4,
    chanceOf(sets, reading.draw, naturalRanks) * 6,
    chanceOf(pairs, reading.draw, naturalRanks) * 2,
    pointsNow / POINTS_UNIT,
    pointsLater / POINTS_UNIT,
    ...pace,
  ];
  return { inputs, pointsNow };
}

function chanceOf(cards: RanksBySuit, chances: readonly number[], ranks = ANY_RANK): number {
  let sum = 0;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    for (let left = cards[suit]! & ranks; left !== 0; left &= left - 1)
      sum += chances[codeAt(suit, lowestBit(left))]!;
  }
  return sum;
}

/** The cards that would make a run of three, a set of three or two in a row, whether or not a plan needs it. */
function beginnings({ ranks, wildRank, isClub }: Holding): Record<'runs' | 'sets' | 'pairs', RanksBySuit> {
  const held = ranks.map((each) => (isClub ? each : each & ~(1 << wildRank)));
  const runs: RanksBySuit = [];
  const sets: RanksBySuit = [];
  const pairs: RanksBySuit = [];
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    // The ace stands at both ends of the line.
    const line = held[suit]! | ((held[suit]! & 1) << RANK_COUNT);
    const above = line << 1;
    const below = line >> 1;
    // The ranks held in each of the other suits.
    const one = held[(suit + 1) % SUIT_COUNT]!;
    const two = held[(suit + 2) % SUIT_COUNT]!;
    const three = held[(suit + 3) % SUIT_COUNT]!;
    runs.push(asRanks((above & below) | (above & (line << 2)) | (below & (line >> 2))) & ~held[suit]!);
    sets.push(((one & two) | (one & three) | (two & three)) & ~held[suit]!);
    pairs.push(asRanks(above | below) & ~held[suit]!);
  }
  return { runs, sets, pairs };
}
