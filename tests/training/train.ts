// Fits the expert's two networks from scratch, on deals against the medium bot. See docs/developers/engine.md.
import { writeFileSync } from 'node:fs';
import { discardOptions } from '../../src/engine/bots/expert.ts';
import { medium } from '../../src/engine/bots/medium.ts';
import { recall } from '../../src/engine/bots/memory.ts';
import { type Network, predict } from '../../src/engine/bots/network.ts';
import { playWithBots } from '../../src/engine/bots/play-out.ts';
import { type Networks, POINTS_UNIT, prospectInputs, situationOf } from '../../src/engine/bots/prospects.ts';
import { RARITY, readingInputs } from '../../src/engine/bots/reading.ts';
import type { Bot } from '../../src/engine/bots/types.ts';
import { chanceFrom } from '../../src/engine/cards/chance.ts';
import { CARDS, without } from '../../src/engine/table/cards.ts';
import type { Deal } from '../../src/engine/table/deal.ts';
import { distanceOf } from '../../src/engine/table/distance.ts';
import { seatView } from '../../src/engine/table/view.ts';
import { dealFor } from '../engine/table/support.ts';
import { type Example, fitted, randomNetwork } from './fit.ts';

const TABLE_SIZES = [2, 2, 2, 2, 3, 4, 6];

/** How much of a turn's target is the rest of the deal, and not the next turn's estimate: TD(λ). */
const HINDSIGHT = 0.6;

/** By the next player's distance, the share of a seat's chance of winning that it loses by feeding them. */
const HARM = [0, 0.75, 0.22, 0.09, 0.04];

const chance = chanceFrom('training');
let dealt = 0;

function nextDeal() {
  dealt++;
  return dealFor(`train-${dealt}`, dealt % 2 ? 'classic' : 'club', TABLE_SIZES[dealt % TABLE_SIZES.length]);
}

/** For a few cards each turn: whether the next player holds it, will throw it, and would gain by it. */
function readingExamples(deal: Deal) {
  const positions: Deal[] = [];
  const { turns } = playWithBots(deal, Array(6).fill(medium), (each) => positions.push(each));
  const sampled = positions.filter(({ took, players }) => took !== null && chance(players.length) < 2);
  return sampled.flatMap((position) => {
    const view = seatView(position);
    const memory = recall(view);
    const next = memory.rivals[0]!;
    const { hand } = position.players[next]!;
    const hidden = without(hand, ...memory.histories[next]!.held);
    const distance = distanceOf(hand, deal);
    const reply = turns[view.turns.length + 1];
    const inputs = readingInputs(view, memory, next);
    return Array.from({ length: 10 }, (): Example => {
      const code = chance(CARDS.length);
      const card = CARDS[code]!;
      const copies = memory.unseen[code] || Number.NaN;
      const held = hidden.filter((each) => each === card).length;
      const thrown = reply && 'threw' in reply ? Number(reply.threw === card) : Number.NaN;
      const harm = distanceOf([...hand, card], deal) < distance ? HARM[Math.min(distance, 4)]! : 0;
      return { inputs: inputs[code]!, targets: [held / copies, (RARITY * thrown) / copies, RARITY * harm] };
    });
  });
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
  const { winner, scores } = playWithBots(deal, Array(6).fill(medium).with(seat, learner)).result!;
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

const evidence = Array.from({ length: 24_000 }, nextDeal).flatMap(readingExamples);
const reading = fitted(randomNetwork([evidence[0]!.inputs.length, 32, 3]), evidence, 4);
say(`fitted the reading to ${evidence.length} cards`);
evidence.length = 0;

let prospects: Network = [];
let episodes: Episode[] = [];
for (const [round, deals] of [5000, 15_000, 60_000].entries()) {
  const played = Array.from({ length: deals }, () => playEpisode({ reading, prospects }, round > 0));
  episodes = round > 1 ? [...episodes, ...played] : played;
  if (round === 0) prospects = randomNetwork([episodes.flatMap(({ turns }) => turns)[0]!.length, 40, 16, 2]);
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
