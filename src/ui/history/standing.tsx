import './standing.css';
import type { JSX } from 'preact';
import type { BriefResult } from '../../daily/result-index.ts';
import type { GameName } from '../../games/types.ts';
import { GAME_UI } from '../games/registry.ts';
import { Icon } from '../kit/controls/button.tsx';
import { MedalBadge } from '../kit/controls/medal.tsx';
import { CHECK, FLAG } from '../kit/icons/basic.ts';
import { PAUSED, PLAY } from '../kit/icons/pages.ts';
import { homeWords } from '../locales/en/home.ts';
import { shellWords } from '../locales/en/shell.ts';

// Where the player stands with one day's game.

/** The medal; or else a tick for a win, and a flag for any other ending. */
export function ResultBadge({ result }: { readonly result: BriefResult }): JSX.Element {
  return (
    <span class="result-badge">
      {result.medal ? <MedalBadge medal={result.medal} /> : <Icon path={result.won ? CHECK : FLAG} />}
    </span>
  );
}

interface ResultTextProps {
  readonly game: GameName;
  readonly result: BriefResult;
}

export function ResultText({ game, result }: ResultTextProps): JSX.Element {
  return (
    <p class="result-text">
      {GAME_UI[game].briefText(result)}
      {result.late && <span class="late-tag">{shellWords.value.late}</span>}
    </p>
  );
}

interface PlayTagProps {
  readonly isBegun: boolean;
  /** Whether it is the game to play next, which stands out. */
  readonly isNext: boolean;
}

/** It looks like a button, inside a link that is the whole card. */
export function PlayTag({ isBegun, isNext }: PlayTagProps): JSX.Element {
  const words = homeWords.value;
  return (
    <span class={`play-tag ${isBegun ? '' : 'fresh'} ${isNext ? 'next' : ''}`}>
      <Icon path={isBegun ? PAUSED : PLAY} />
      <span>{isBegun ? words.resume : words.play}</span>
    </span>
  );
}
