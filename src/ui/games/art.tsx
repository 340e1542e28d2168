import './art.css';
import type { JSX } from 'preact';
import type { GameName } from '../../games/types.ts';
import { MiniCard } from '../kit/cards/cards.tsx';
import type { Face } from '../kit/cards/faces.ts';

const cards = (faces: readonly Face[]): JSX.Element[] =>
  faces.map((face) => <MiniCard key={face} face={face} />);

const SCENES: Readonly<Record<GameName, () => JSX.Element>> = {
  rummy: () => (
    <div class="rows">
      <div>{cards(['4C', 'KD', '**', '2S', '7H'])}</div>
      <div class="traced">{cards(['8H', 'x3', 'TS'])}</div>
      <div>{cards(['JD', '5S', 'AH', '9C', '3D'])}</div>
    </div>
  ),
  maze: () => (
    <svg class="corridors" viewBox="0 0 120 120" aria-hidden="true">
      <path
        stroke="#b9b4ff"
        d="M50 30H30V10h80v100m-20 0H10V10m0 40h40m40-20H70v40m-20 0h40V50M30 70v20h40v20m20-20h20"
      />
      <path
        stroke="#fbf6e9"
        stroke-width="3"
        stroke-dasharray="0 6.67"
        d="M20 20v20h40v20H40v20h40v20h20v14"
      />
      <path stroke="#ff6b6b" d="M50 35v10" />
      <path stroke="#f6c453" d="M35 70h10" />
      <path stroke="#4fdb9a" d="M75 90h10" />
      <circle cx="20" cy="20" r="6" fill="#f6c453" />
    </svg>
  ),
  table: () => <div class="fan">{cards(['TH', 'JH', 'QH', 'KH', 'AS'])}</div>,
};

/** A game's picture. It is decoration, and is not mirrored. */
export function Art({ game }: { readonly game: GameName }): JSX.Element {
  return (
    <div class={`game-art art-${game}`} aria-hidden="true" dir="ltr">
      {SCENES[game]()}
    </div>
  );
}
