import './game-card.css';
import type { ComponentChildren, JSX } from 'preact';
import { dayOfNumber } from '../../daily/calendar.ts';
import { type BriefResult, resultOn } from '../../daily/result-index.ts';
import type { GameName } from '../../games/types.ts';
import { Art } from '../games/art.tsx';
import { routeOf } from '../games/game-route.tsx';
import { GAME_UI } from '../games/registry.ts';
import { Icon } from '../kit/controls/button.tsx';
import { MedalBadge } from '../kit/controls/medal.tsx';
import { CHECK, FLAG } from '../kit/icons/basic.ts';
import { PAUSED, PLAY } from '../kit/icons/pages.ts';
import { homeWords } from '../locales/en/home.ts';
import { shellWords } from '../locales/en/shell.ts';
import type { PlayerHistory } from './use-history.ts';

interface GameCardProps {
  readonly game: GameName;
  /** The day's number. */
  readonly day: number;
  readonly played: PlayerHistory;
  /** Buttons for the foot of the card. */
  readonly children?: ComponentChildren;
}

/** One day's deal in one game, and where the player stands with it. */
export function GameCard({ game, day, played, children }: GameCardProps): JSX.Element {
  const words = homeWords.value;
  const id = dayOfNumber(day);
  const result = resultOn(played.index[game], day);
  const isBegun = played.unfinished.some((slot) => slot.game === game && slot.id === id && !slot.practice);
  const name = shellWords.value.games[game];
  const kind = GAME_UI[game].kindText?.(id);
  return (
    <section class="game-card" aria-label={name}>
      <Art game={game} id={id} />
      <div class="game-about">
        <a href={routeOf({ game, id, practice: false })}>
          <h2>{name}</h2>
          {result ? (
            <Standing game={game} result={result} />
          ) : (
            <p class="day-standing to-play">
              <Icon path={isBegun ? PAUSED : PLAY} />
              {isBegun ? words.resume : words.play}
            </p>
          )}
          <p class="tagline">
            {kind && <strong>{kind}</strong>} <span class="muted">{words.taglines[game]}</span>
          </p>
        </a>
        {children && <div class="game-extras">{children}</div>}
      </div>
    </section>
  );
}

function Standing({ game, result }: { readonly game: GameName; readonly result: BriefResult }): JSX.Element {
  return (
    <p class="day-standing">
      {result.medal ? <MedalBadge medal={result.medal} /> : <Icon path={result.won ? CHECK : FLAG} />}
      {GAME_UI[game].briefText(result)}
      {result.late && <span class="late-tag">{shellWords.value.late}</span>}
    </p>
  );
}
