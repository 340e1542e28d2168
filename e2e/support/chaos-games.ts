import { expect, type Locator, type Page } from '@playwright/test';
import { formatMove, parseMove, squareName } from '../../src/engine/board/notation.ts';
import type { Mode } from '../../src/engine/board/types.ts';
import type { Chance } from '../../src/engine/cards/chance.ts';
import { stateOf } from '../../src/engine/modes/record.ts';
import { dailyRecord } from '../../src/engine/table/notation.ts';
import type { GameName } from '../../src/games/types.ts';
import * as board from '../../src/worker/board.ts';
import * as table from '../../src/worker/table.ts';
import { bestBank } from '../../tests/store/played.ts';
import { arrow, button, expectPosition, recordOf, square } from './board.ts';

export interface Deal {
  readonly id: string;
  readonly moves: readonly string[];
}

/** How the chaos run plays one game. The engine, run here, says what each page should show. */
export interface Player {
  choose(deal: Deal, chance: Chance): string;
  /** The deal after a move, and after any replies to it. */
  after(deal: Deal, move: string): Deal;
  isOver(deal: Deal): boolean;
  /** Does all of a move but its last press, and answers the button for that. */
  prepare(page: Page, move: string): Promise<Locator>;
  expectShown(page: Page, deal: Deal): Promise<void>;
}

const withMove = ({ id, moves }: Deal, move: string): Deal => ({ id, moves: [...moves, move] });

function boardPlayer(mode: Mode): Player {
  const record = ({ id, moves }: Deal) => recordOf(mode, id, moves);
  return {
    choose(deal, chance) {
      if (deal.moves.length > 8 && chance(8) === 0) return 'end';
      const { lines } = stateOf(record(deal)).rules.shape;
      const direction = (['L', 'R', 'U', 'D'] as const)[chance(4)]!;
      const shift = formatMove({ kind: 'shift', direction, line: chance(lines[direction].length) });
      const move = (chance(4) === 0 && bestBank(record(deal))) || shift;
      const next = record(withMove(deal, move));
      // Only Finish ends a game here, since a last meld may bring a question of its own.
      return board.replay(next).ok && !stateOf(next).over ? move : 'end';
    },
    after: withMove,
    isOver: (deal) => stateOf(record(deal)).over !== null,
    async prepare(page, text) {
      const move = parseMove(text);
      if (move.kind === 'shift') return arrow(page, text);
      if (move.kind === 'bank') {
        for (const at of move.path) await square(page, squareName(at)).dispatchEvent('click');
        return button(page, /Bank$/);
      }
      const name = /^(Finish|Give up)$/;
      await button(page, name).dispatchEvent('click');
      return page.getByRole('dialog').getByRole('button', { name });
    },
    expectShown: (page, deal) => expectPosition(page, record(deal)),
  };
}

const tableView = ({ id, moves }: Deal) => table.view(dailyRecord(id, moves), 0);

const tablePlayer: Player = {
  choose(deal, chance) {
    const { phase, hand, jokers } = tableView(deal);
    // A deal that both players end on 0 goes to a tie-break.
    if (phase === 'deal-over') return 'n';
    const plain = hand.filter((card) => !jokers.includes(card));
    return phase === 'draw' ? 'c' : plain[chance(plain.length)]!;
  },
  after(deal, move) {
    let next = withMove(deal, move);
    while (tableView(next).turn === 1 && !tableView(next).phase.endsWith('over')) {
      next = withMove(next, table.botMove(dailyRecord(next.id, next.moves), 'medium'));
    }
    return next;
  },
  isOver: (deal) => tableView(deal).phase === 'match-over',
  async prepare(page, move) {
    if (move === 'n') return button(page, 'Next deal');
    if (move === 'c') return page.locator('[data-pile=closed]');
    await page.locator(`[data-card="${move}"]`).first().dispatchEvent('click');
    await page.locator(`[data-card="${move}"][aria-pressed=true]`).waitFor();
    return button(page, 'Discard');
  },
  async expectShown(page, deal) {
    const { hand, phase, closed } = tableView(deal);
    if (phase === 'deal-over') return expect(button(page, 'Next deal')).toBeVisible();
    const deck = page.locator('[data-pile=closed]');
    await expect(deck).toHaveText(String(closed));
    await expect(deck).toHaveAttribute('data-inviting', String(phase === 'draw'));
    const cards = await page
      .locator('[data-card]')
      .evaluateAll((all) => all.map((card) => card.dataset.card));
    expect(cards.sort()).toEqual(hand.toSorted());
  },
};

export const PLAYERS: Record<GameName, Player> = {
  rummy: boardPlayer('rummy'),
  maze: boardPlayer('maze'),
  twist: boardPlayer('twist'),
  mini: boardPlayer('mini'),
  table: tablePlayer,
};
