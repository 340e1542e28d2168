import type { JSX } from 'preact';
import { today } from '../../daily/calendar.ts';
import type { Slot } from '../../games/types.ts';
import { NotFoundPage } from '../kit/page/dead-end.tsx';
import { NotYetPage, WrongClockPage } from './not-yet.tsx';

interface NoDealProps extends Pick<Slot, 'game' | 'id'> {
  readonly reason: 'no-such-page' | 'no-such-deal' | 'future';
}

/** Says why a game's route opens no game. */
export default function NoDealPage({ game, id, reason }: NoDealProps): JSX.Element {
  if (reason === 'no-such-page') return <NotFoundPage />;
  if (reason === 'future') return <NotYetPage game={game} id={id} />;
  // Today has no deal only when the clock is set before the first day.
  return id === today() ? <WrongClockPage game={game} /> : <NotFoundPage id={id} />;
}
