import '../kit/cards/cards.css';
import './chapter-picture.css';
import type { JSX } from 'preact';
import { suitOf } from '../../engine/cards/notation.ts';
import type { Card } from '../../engine/cards/types.ts';
import type { ChapterName } from '../../engine/mini/types.ts';
import { printedRank, STAR_PATH, SUIT_PATHS } from '../kit/cards/faces.ts';

// Each is drawn on a square of 96 units, which has room for three cards across and two down.

/** The left edges of the three columns. */
const LEFT = 9;
const MIDDLE = 36;
const RIGHT = 63;

const place = (x: number, y: number): string => `translate(${x} ${y})`;

function card(face: Card, x: number, y: number, look = `suit-${suitOf(face)}`): JSX.Element {
  return (
    <g class={look} transform={place(x, y)}>
      <rect width="24" height="34" rx="4" />
      <text x="12" y="17">
        {printedRank(face)}
      </text>
      <path transform="translate(6.5 19.5)scale(.46)" d={SUIT_PATHS[suitOf(face)]} />
    </g>
  );
}

const star = (x: number, y: number): JSX.Element => (
  <g class="wild" transform={place(x, y)}>
    <rect width="24" height="34" rx="4" />
    <path transform="translate(3 8)scale(.75)" d={STAR_PATH} />
  </g>
);

/** Where a card is about to land. */
const gap = (x: number, y: number): JSX.Element => (
  <rect class="gap" transform={place(x, y)} x="1" y="1" width="22" height="32" rx="4" />
);

const stroke = (path: string): JSX.Element => <path class="stroke" d={path} />;

const DRAWINGS: Readonly<Record<ChapterName, () => JSX.Element>> = {
  // A trace that turns a corner.
  tracing: () => (
    <>
      <path class="ribbon" d="M33 28v40h30" />
      {card('3H', 21, 11)}
      {card('4S', 21, 51)}
      {card('5D', 51, 51)}
      {stroke('M56 20v14q0 6 6 6h12m-5-5 5 5-5 5')}
    </>
  ),
  // A card that drops into its run.
  'one-shift': () => (
    <>
      {card('5C', LEFT, 53)}
      {gap(MIDDLE, 53)}
      {card('7S', RIGHT, 53)}
      {card('6H', MIDDLE, 9)}
      {stroke('M48 48v26m-5-5 5 5 5-5')}
    </>
  ),
  // A card that leaves by one end and comes back by the other.
  wrapping: () => (
    <>
      {card('8S', LEFT, 19)}
      {card('9D', MIDDLE, 19)}
      {card('7H', RIGHT, 19)}
      {stroke('M75 59v6q0 12-12 12H33q-12 0-12-12v-6m-5 5 5-5 5 5')}
    </>
  ),
  // A star that stands for the king, under an ace that is high; and an ace that is low.
  'star-and-ace': () => (
    <>
      {card('QH', LEFT, 12)}
      {star(MIDDLE, 12)}
      {card('AS', RIGHT, 12)}
      {card('AD', LEFT, 50)}
      {card('2C', MIDDLE, 50)}
      {card('3H', RIGHT, 50)}
    </>
  ),
  // A card that passes over a locked one.
  hopping: () => (
    <>
      {card('9H', LEFT, 45)}
      {card('4S', MIDDLE, 45, 'locked')}
      {gap(RIGHT, 45)}
      {stroke('M21 38c6-26 48-26 54 0m-6.5-4 6.5 4 3-7')}
    </>
  ),
  // A card that needs a row's shift and then a column's.
  'several-shifts': () => (
    <>
      {card('KD', LEFT, 9)}
      {card('KS', LEFT, 53)}
      {card('KH', MIDDLE, 53)}
      {gap(RIGHT, 53)}
      {stroke('M40 26h24m-5-5 5 5-5 5M75 26v48m-5-5 5 5 5-5')}
    </>
  ),
};

/** The idea that a chapter of the course teaches. It is decoration: whatever shows it also has words. */
export function ChapterPicture({ chapter }: { readonly chapter: ChapterName }): JSX.Element {
  const Drawing = DRAWINGS[chapter];
  return (
    <svg class="chapter-picture" viewBox="0 0 96 96" aria-hidden="true">
      <Drawing />
    </svg>
  );
}
