import { arrange, cardToPutAside } from '../table/arrange.ts';
import { without } from '../table/cards.ts';
import type { DealMove, Level, SeatView } from '../table/types.ts';
import { easy } from './easy.ts';
import { expertWith } from './expert.ts';
import { medium } from './medium.ts';
import networks from './networks.json' with { type: 'json' };
import type { Networks } from './prospects.ts';
import type { Bot, Decision } from './types.ts';

/** Written by tests/training/train.ts. */
export const NETWORKS: Networks = networks;

export const BOTS: Readonly<Record<Level, Bot>> = { easy, medium, expert: expertWith(NETWORKS) };

/** Every bot declares as soon as it can, and only then. */
export function decide(bot: Bot, view: SeatView): Decision {
  if (view.took === null) return { do: bot.draw(view) };
  const aside = cardToPutAside(view.hand, view, view.took);
  return aside ? { do: 'declare', card: aside } : { do: 'discard', card: bot.discard(view) };
}

/** The move that carries a decision out, with a declaration's cards grouped. */
export function moveFor(decision: Decision, view: SeatView): DealMove {
  if (!('card' in decision)) return { kind: decision.do };
  const { card } = decision;
  if (decision.do === 'discard') return { kind: 'discard', card };
  const groups = arrange(without(view.hand, card), view).groups.map(({ cards }) => cards);
  return { kind: 'declare', card, groups };
}
