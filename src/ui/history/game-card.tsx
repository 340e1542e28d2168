import './game-card.css';
import type { JSX } from 'preact';
import { dayOfNumber } from '../../daily/calendar.ts';
import { resultOn } from '../../daily/result-index.ts';
import type { GameName } from '../../games/types.ts';
import { Art } from '../games/art.tsx';
import { routeOf } from '../games/game-route.tsx';
import { GAME_UI } from '../games/registry.ts';
import { Button } from '../kit/controls/button.tsx';
import { RESTART } from '../kit/icons/basic.ts';
import { homeWords } from '../locales/en/home.ts';
import { shellWords } from '../locales/en/shell.ts';
import { PlayTag, ResultBadge, ResultText } from './standing.tsx';
import { isBegun, type PlayerHistory } from './use-history.ts';

export interface GameCardProps {
  readonly game: GameName;
  /** The day's number. */
  readonly day: number;
  readonly played: PlayerHistory;
  /** Whether it is the game to play next, which stands out. */
  readonly isNext: boolean;
  /** Once it is finished, adds a button that plays it again as practice. */
  readonly offersReplay?: boolean | undefined;
}

/** One day's deal in one game, and where the player stands with it. */
export function GameCard({ game, day, played, isNext, offersReplay }: GameCardProps): JSX.Element {
  const { games, practice } = shellWords.value;
  const slot = { game, id: dayOfNumber(day), practice: false };
  const result = resultOn(played.index[game], day);
  const kind = GAME_UI[game].kindText?.(slot.id);
  return (
    <section class={`game-card ${result ? 'finished' : ''}`} aria-label={games[game]}>
      <a href={routeOf(slot)}>
        <Art {...slot} />
        <div class="game-about">
          <header>
            <h2>{games[game]}</h2> {kind && <strong>{kind}</strong>}
          </header>
          {result ? (
            <ResultText game={game} result={result} />
          ) : (
            <p class="muted">{homeWords.value.taglines[game]}</p>
          )}
        </div>
        {result ? (
          <ResultBadge result={result} />
        ) : (
          <PlayTag isBegun={isBegun(played, slot)} isNext={isNext} />
        )}
      </a>
      {result && offersReplay && (
        <Button bare icon={RESTART} label={practice} href={routeOf({ ...slot, practice: true })} />
      )}
    </section>
  );
}
