import './art.css';
import type { JSX } from 'preact';
import type { Slot } from '../../games/types.ts';
import { GAME_UI } from './registry.ts';

/** A deal's picture. It is decoration, and is not mirrored. */
export function Art({ game, id }: Pick<Slot, 'game' | 'id'>): JSX.Element {
  const { Picture, hue } = GAME_UI[game];
  return (
    <div class="game-art" style={{ '--hue': hue }} aria-hidden="true" dir="ltr">
      <Picture id={id} />
    </div>
  );
}
