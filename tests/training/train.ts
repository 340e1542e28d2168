// Fits the expert's two networks from scratch, on deals against the medium bot. See docs/bots.md.
import { writeFileSync } from 'node:fs';
import { discardOptions } from '../../src/engine/bots/expert.ts';
import { medium } from '../../src/engine/bots/medium.ts';
import { recall } from '../../src/engine/bots/memory.ts';
import { type Network, predict } from '../../src/engine/bots/network.ts';
import { type Networks, POINTS_UNIT, prospectInputs, situationOf } from '../../src/engine/bots/prospects.ts';
import { readingInputs } from '../../src/engine/bots/reading.ts';
import type { Bot } from '../../src/engine/bots/types.ts';
import { chanceFrom } from '../../src/engine/cards/chance.ts';
import { CARDS, without } from '../../src/engine/table/cards.ts';
import { distanceOf } from '../../src/engine/table/distance.ts';
import { seatView } from '../../src/engine/table/view.ts';
import { dealFor, playOut } from '../engine/table/support.ts';
import { type Example, fitted, randomNetwork } from './fit.ts';

const TABLE_SIZES = [2, 2, 2, 2, 3, 4, 6];

/** How much of a turn's target is the rest of the deal, and not the next turn's estimate: TD(λ). */
const HINDSIGHT = 0.6;

const chance = chanceFrom('training');
let dealt = 0;

function nextDeal() {
  dealt++;
  return dealFor(`train-${dealt}`, dealt % 2 ? 'classic' : 'club', TABLE_SIZES[dealt % TABLE_SIZES.length]);
}

/** For a few cards each turn: whether the next player holds it, would be helped by it, and would finish. */
function readingExamples(deals: number) {
  const examples: Example[] = [];
  for (let count = 0; count < deals; count++) {
    playOut(nextDeal(), Array(6).fill(medium), (deal) => {
      if (deal.took === null || chance(deal.players.length) > 1) return;
      const view = seatView(deal);
      const memory = recall(view);
      const next = memory.rivals[0]!;
      const { hand } = deal.players[next]!;
      const hidden = without(hand, ...memory.tells[next]!.held);
      const distance = distanceOf(hand, deal);
      const inputs = readingInputs(view, memory);
      for (let sample = 0; sample < 8; sample++) {
        const code = chance(CARDS.length);
        const card = CARDS[code]!;
        const held = hidden.filter((each) => each === card).length / memory.unseen[code]!;
        const after = distanceOf([...hand, card], deal);
        examples.push({
          inputs: inputs[code]!,
          targets: [held, Number(after < distance), Number(after === 0)],
        });
      }
    });
  }
  return examples;
}

interface Episode {
  readonly turns: (readonly number[])[];
  readonly outcome: readonly number[];
}

/** One seat discards as the expert would, or before there is one as medium does, and now and then at random. */
function playEpisode(networks: Networks, isTrained: boolean): Episode {
  const turns: Episode['turns'] = [];
  const learner: Bot = {
    draw: medium.draw,
    discard(view) {
      const situation = situationOf(view, networks);
      const options = isTrained
        ? discardOptions(situation).map(({ choice }) => choice)
        : [medium.discard(view)];
      const card = options[chance(10) === 0 ? chance(Math.min(options.length, 6)) : 0]!;
      turns.push(prospectInputs(without(view.hand, card), situation).inputs);
      return card;
    },
  };
  const deal = nextDeal();
  const seat = chance(deal.players.length);
  const { winner, scores } = playOut(deal, Array(6).fill(medium).with(seat, learner)).result!;
  return { turns, outcome: [Number(winner === seat), scores[seat]!.points / POINTS_UNIT] };
}

function prospectExamples({ turns, outcome }: Episode, network: Network, hindsight: number) {
  let later = outcome;
  return turns.toReversed().map((inputs): Example => {
    const targets = later;
    later = predict(network, inputs).map((guess, output) => guess + hindsight * (targets[output]! - guess));
    return { inputs, targets };
  });
}

const say = (text: string) => console.log(`${Math.round(process.uptime())} s: ${text}`);

const evidence = readingExamples(8000);
const reading = fitted(randomNetwork([evidence[0]!.inputs.length, 16, 3]), evidence, 4);
say(`fitted the reading to ${evidence.length} cards`);
evidence.length = 0;

let prospects: Network = [];
let episodes: Episode[] = [];
for (const [round, deals] of [6000, 12_000, 30_000].entries()) {
  const played = Array.from({ length: deals }, () => playEpisode({ reading, prospects }, round > 0));
  episodes = round > 1 ? [...episodes, ...played] : played;
  if (round === 0) prospects = randomNetwork([episodes.flatMap(({ turns }) => turns)[0]!.length, 24, 12, 2]);
  for (const hindsight of [round === 0 ? 1 : HINDSIGHT, HINDSIGHT]) {
    prospects = fitted(
      prospects,
      episodes.flatMap((each) => prospectExamples(each, prospects, hindsight)),
      6,
    );
  }
  writeFileSync(
    new URL('../../src/engine/bots/networks.json', import.meta.url),
    JSON.stringify({ reading, prospects }),
  );
  say(`fitted the prospects to ${episodes.length} deals`);
}
