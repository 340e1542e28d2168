import type { JSX } from 'preact';
import { isBeforeFirstDay, today } from '../../daily/calendar.ts';
import type { Slot } from '../../games/types.ts';
import { lazy } from '../kit/loading/lazy.tsx';
import { DeadEnd } from '../kit/page/dead-end.tsx';
import { shellWords } from '../locales/en/shell.ts';

export const WrongClockPage = lazy(() => import('./wrong-clock.tsx'));

/** For a day that is still to come, unless it is the device's clock that is behind. */
export function NotYetPage({ game, id }: Pick<Slot, 'game' | 'id'>): JSX.Element {
  const { notYet, notYetWhy } = shellWords.value;
  if (isBeforeFirstDay(today())) return <WrongClockPage game={game} />;
  return <DeadEnd title={notYet} why={notYetWhy} culprit={id} />;
}
