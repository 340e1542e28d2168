import './next-game.css';
import type { JSX } from 'preact';
import { dayOfNumber, isBeforeFirstDay, today as localDay } from '../../daily/calendar.ts';
import { nextGame } from '../../daily/next-game.ts';
import type { GameName } from '../../games/types.ts';
import { Art } from '../games/art.tsx';
import { routeOf } from '../games/game-route.tsx';
import { GAME_UI } from '../games/registry.ts';
import { Icon } from '../kit/controls/button.tsx';
import { FORWARD } from '../kit/icons/pages.ts';
import { homeWords } from '../locales/en/home.ts';
import { shellWords } from '../locales/en/shell.ts';
import { listed } from '../locales/listed.ts';
import { DayHand } from './day-hand.tsx';
import { PlayTag } from './standing.tsx';
import { isBegun, type PlayerHistory, useHistory } from './use-history.ts';

/** For a result: the next of today's games that is not yet played, or once all are, the day's card. */
export function NextGame({ after }: { readonly after: GameName }): JSX.Element | null {
  const played = useHistory();
  // It keeps its room while the history is read, so that no button moves from under a finger.
  if (!played) return <div class="next-game" />;
  if (isBeforeFirstDay(localDay(played.now))) return null;
  const game = nextGame(played.index, played.today, after);
  return game ? <GameOffer game={game} played={played} /> : <DayCardOffer played={played} />;
}

function GameOffer({
  game,
  played,
}: {
  readonly game: GameName;
  readonly played: PlayerHistory;
}): JSX.Element {
  const slot = { game, id: dayOfNumber(played.today), practice: false };
  return (
    <a class="next-game" href={routeOf(slot)}>
      <Art {...slot} />
      <p>
        <small class="muted">{homeWords.value.upNext}</small>{' '}
        <strong>{listed(shellWords.value.games[game], GAME_UI[game].kindText?.(slot.id))}</strong>
      </p>
      <PlayTag isBegun={isBegun(played, slot)} isNext />
    </a>
  );
}

function DayCardOffer({ played }: { readonly played: PlayerHistory }): JSX.Element {
  const words = homeWords.value;
  return (
    <a class="next-game mirrored" href="#/">
      <DayHand index={played.index} day={played.today} />
      <p>
        <small class="muted">{words.allPlayed}</small> <strong>{words.seeDay}</strong>
      </p>
      <Icon path={FORWARD} />
    </a>
  );
}
