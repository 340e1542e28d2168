import './art.css';
import type { JSX } from 'preact';
import type { GameName } from '../../games/types.ts';
import { GAME_UI } from './registry.ts';

/** A game's picture. It is decoration, and is not mirrored. */
export function Art({ game }: { readonly game: GameName }): JSX.Element {
  const { Picture, hue } = GAME_UI[game];
  return (
    <div class="game-art" style={{ '--hue': hue }} aria-hidden="true" dir="ltr">
      <Picture />
    </div>
  );
}
