import { BOTS } from '../../../src/engine/bots/decide.ts';
import { playWithBots } from '../../../src/engine/bots/play-out.ts';
import { chanceFrom } from '../../../src/engine/cards/chance.ts';
import type { Deal } from '../../../src/engine/table/deal.ts';
import { PLAYER_COUNTS, RULES } from '../../../src/engine/table/notation.ts';
import { dealFor, holdsEveryCardOnce } from './support.ts';

/** The expert is much the slowest, so it gets one seat in ten. */
const SEATING = [BOTS.expert, ...Array(4).fill(BOTS.easy), ...Array(5).fill(BOTS.medium)];

/** Plays deals among bots of mixed levels, and checks the table after every move. */
export function soak(deals: number) {
  const chance = chanceFrom('soak');
  return Array.from({ length: deals }, (_, index) => {
    const players = PLAYER_COUNTS[index % PLAYER_COUNTS.length]!;
    const bots = Array.from({ length: players }, () => SEATING[chance(SEATING.length)]);
    const seed = `soak-${index}`;
    const start = dealFor(seed, RULES[index % 2], players);
    const { result, turns } = playWithBots(start, bots, (deal) => inspect(deal, seed));
    return { ending: result!.ending, turns: turns.length };
  });
}

function inspect(deal: Deal, seed: string) {
  const sizeFor = (seat: number) => (seat === deal.turn && deal.took !== null ? 14 : 13);
  if (!holdsEveryCardOnce(deal)) throw new Error(`${seed}: a card is lost or doubled`);
  if (deal.players.some(({ hand }, seat) => hand.length !== sizeFor(seat))) {
    throw new Error(`${seed}: a hand has the wrong size`);
  }
  if (deal.turns.some((turn) => 'invalid' in turn)) throw new Error(`${seed}: a bot declared wrongly`);
}
