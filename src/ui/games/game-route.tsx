import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isDay, slotFor, today } from '../../daily/calendar.ts';
import type { GameName, Slot } from '../../games/types.ts';
import { DeadEnd, NotFoundPage } from '../kit/page/dead-end.tsx';
import type { ScreenProps } from '../kit/page/navigation.ts';
import { shellWords } from '../locales/en/shell.ts';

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
  const words = shellWords.value;

  if (slot === 'no-such-deal') return <NotFoundPage id={id} />;
  if (option !== '' && option !== 'practice') return <NotFoundPage />;
  if (slot === 'future') return <DeadEnd title={words.notYet} why={words.notYetWhy} culprit={id} />;
  return children(slot);
}
