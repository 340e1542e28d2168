import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isBeforeFirstDay, isDay, slotFor, today } from '../../daily/calendar.ts';
import type { GameName, Slot } from '../../games/types.ts';
import { resumeAfterUpdate } from '../../pwa/updates.ts';
import { NotFoundPage } from '../kit/page/dead-end.tsx';
import type { ScreenProps } from '../kit/page/navigation.ts';
import { NotYetPage, WrongClockPage } from './not-yet.tsx';

interface GameRouteProps extends ScreenProps {
  readonly game: GameName;
  readonly children: (slot: Slot) => JSX.Element;
}

export const routeOf = ({ game, id, practice }: Slot): string =>
  `#/${game}/${id}${practice && isDay(id) ? '/practice' : ''}`;

/** Turns `#/GAME`, `#/GAME/ID` or `#/GAME/ID/practice` into the save to open, or says why it is none. */
export function GameRoute({ game, path, children }: GameRouteProps): JSX.Element {
  // Read once: a game that is open at midnight stays on its own day.
  const day = useMemo(today, []);
  const [id = day, ...rest] = path;
  const option = rest.join('/');
  const slot = useMemo(() => slotFor(game, id, option === 'practice'), [game, id, option]);
  const meansToday = path.length === 0;
  useLayoutEffect(() => (meansToday ? resumeAfterUpdate(`#/${game}/${day}`) : undefined), []);

  if (meansToday && isBeforeFirstDay(day)) return <WrongClockPage game={game} />;
  if (slot === 'no-such-deal') return <NotFoundPage id={id} />;
  if (option !== '' && option !== 'practice') return <NotFoundPage />;
  if (slot === 'future') return <NotYetPage game={game} id={id} />;
  return children(slot);
}
