import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isDay, slotFor, today } from '../../daily/calendar.ts';
import type { GameName, Slot } from '../../games/types.ts';
import { resumeAfterUpdate } from '../../pwa/updates.ts';
import { lazy } from '../kit/loading/lazy.tsx';
import type { ScreenProps } from '../kit/page/navigation.ts';

const NoDealPage = lazy(() => import('./no-deal.tsx'));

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

  const isKnownOption = option === '' || option === 'practice';
  const found = isKnownOption ? slot : 'no-such-page';
  return typeof found === 'string' ? <NoDealPage game={game} id={id} reason={found} /> : children(found);
}
