import './cards.css';
import type { JSX } from 'preact';
import { isCard, suitOf } from '../../../engine/cards/notation.ts';
import { type Face, faceName, printedRank, STAR_PATH, SUIT_PATHS } from './faces.ts';
import { cardSymbol } from './symbol.tsx';

/** A small card for use among text. It is sized by the font size. */
export function InlineCard({
  face,
  class: extra = '',
}: {
  readonly face: Face;
  readonly class?: string;
}): JSX.Element {
  const look = isCard(face) ? `suit-${suitOf(face)}` : face[0] === 'x' ? `gold ${face}` : 'star';
  return (
    <span class={`inline-card ${look} ${extra}`} role="img" aria-label={faceName(face)}>
      {isCard(face) && printedRank(face)}
      {isCard(face)
        ? cardSymbol(SUIT_PATHS[suitOf(face)])
        : face[0] === 'x'
          ? `×${face[1]}`
          : cardSymbol(STAR_PATH)}
    </span>
  );
}

/** Cards side by side. They read from left to right in every language, as on the board. */
export function CardRow({ faces }: { readonly faces: readonly Face[] }): JSX.Element {
  return (
    <span class="card-row" dir="ltr">
      {inlineCards(faces)}
    </span>
  );
}

/** Cards with nothing round them, for a picture that lays them out itself. */
export const inlineCards = (faces: readonly Face[]): JSX.Element[] =>
  faces.map((face, place) => <InlineCard key={place} face={face} />);
