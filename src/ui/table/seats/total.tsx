import './total.css';
import type { JSX } from 'preact';
import { readFormat } from '../../../engine/table/notation.ts';
import type { TableView } from '../../../engine/table/types.ts';
import { tableWords } from '../../locales/en/table.ts';
import { number } from '../../locales/language.ts';
import { isOutOfPool } from '../session/standing.ts';

/** The shares of a pool's limit from which its gauge turns amber, and then red. */
const WARNING = 0.5;
const DANGER = 0.75;

/** Whether there is more than one deal to add up. */
export const hasTotals = ({ format, tieBreak }: TableView): boolean => format !== 'deals-1' || tieBreak;

function toneOf(share: number): string {
  if (share >= DANGER) return 'danger';
  return share >= WARNING ? 'warning' : 'safe';
}

/** A seat's total. In a pool it stands over a gauge that is full at the limit, and is struck through once out. */
export function Total({ view, seat }: { readonly view: TableView; readonly seat: number }): JSX.Element {
  const words = tableWords.value;
  const total = view.seats[seat]?.total ?? 0;
  const { kind, size: limit } = readFormat(view.format);
  const isPool = kind === 'pool';
  const isOut = isOutOfPool(view, seat);
  const share = Math.min(1, total / limit);
  const spoken = [words.total(total)];
  if (isOut) spoken.push(words.statuses.out);
  else if (isPool && total < limit) spoken.push(words.fromGoingOut(limit - total));
  return (
    <span class="seat-total" role="img" aria-label={spoken.join(' ')} dir="ltr">
      {isOut ? <s>{number(total)}</s> : <b>{number(total)}</b>}
      {isPool && <small>/{number(limit)}</small>}
      {isPool && <i data-tone={toneOf(share)} style={{ '--share': share }} />}
    </span>
  );
}
