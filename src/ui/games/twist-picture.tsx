import type { JSX } from 'preact';
import type { TwistName } from '../../engine/twist/types.ts';
import { SUIT_PATHS } from '../kit/cards/faces.ts';

// Each is drawn on a 48-unit square with a ground of its own, so that it is the same on any page and in either theme.
// They differ in outline, and none relies on its colour. Digits are strokes, so that no font can change them.

const CARD = '#fbf6e9';
const INK = '#1b2330';
const GOLD = '#f6c453';
const DARK_GOLD = '#b9821a';
const RED = '#c41f36';

const GROUNDS: Readonly<Record<TwistName, string>> = {
  six: '#a8322d',
  sets: '#1f56a8',
  rocks: '#5a4030',
  three: '#6338a8',
  rows: '#0b6672',
  flush: '#96205c',
  thrift: '#17603a',
};

interface CardProps {
  /** Moves it from the top left corner to its place. */
  readonly transform: string;
  readonly edge: string;
  readonly children: JSX.Element;
}

function Card({ transform, edge, children }: CardProps): JSX.Element {
  return (
    <g transform={transform}>
      <rect width="14" height="23" rx="3" fill={CARD} stroke={edge} stroke-width="1.2" />
      {children}
    </g>
  );
}

const DRAWINGS: Readonly<Record<TwistName, () => JSX.Element>> = {
  // A six between the two arrows that stand for shifts.
  six: () => (
    <>
      <path stroke={GOLD} stroke-width="2.8" d="M10 8.5h28m-4.5-4 4.5 4-4.5 4M38 39.5H10m4.5-4-4.5 4 4.5 4" />
      <path stroke={CARD} stroke-width="4" d="M28 14.8c-6-1.5-10 3-10 11.7a6 6.5 0 1 0 0-.1" />
    </>
  ),
  // Three sevens.
  sets: () => (
    <>
      {['translate(2 15.5)rotate(-9)', 'translate(32.2 13.3)rotate(9)', 'translate(17 11)'].map((place) => (
        <Card key={place} transform={place} edge={GROUNDS.sets}>
          <path stroke={INK} stroke-width="2.6" d="M3.8 6h6.4L6 17.5" />
        </Card>
      ))}
    </>
  ),
  // A boulder and a stone, lit from the left.
  rocks: () => (
    <>
      <path fill="#a7abb0" d="m5 37 2-14 8-13 13-2 9 11 2 18z" />
      <path fill="#eceae4" d="m7 23 8-13 13-2-4 11-8 7z" />
      <path fill="#777d86" d="m28 8 9 11 2 18H27l2-11-5-7z" />
      <path stroke={INK} stroke-width="1.3" d="m16 26 2 5-2.5 5.5" />
      <path fill="#c9cacb" stroke={GROUNDS.rocks} stroke-width="1.5" d="m26 41 2-9 8-4 7 5 1.5 8z" />
      <path fill="#8a8f97" d="m36 29 6.3 4.4 1.3 6.8H37z" />
    </>
  ),
  // Three melds, and then the flag that stands for the finish.
  three: () => (
    <>
      <path fill={GOLD} d="M12 5h28l-6 11 6 11H12z" />
      <path stroke={CARD} stroke-width="2.6" d="M11 5v26" />
      <path stroke={INK} stroke-width="2.8" d="M19.5 9.5h7.5l-4.3 5a4.2 4.2 0 1 1-3.4 6.7" />
      <path stroke={CARD} stroke-width="9" d="M11 38.5h.1M24 38.5h.1M37 38.5h.1" />
    </>
  ),
  // A row that slides either way, between rails.
  rows: () => (
    <>
      <path stroke={CARD} stroke-width="2.8" d="M7 10.5h34M7 37.5h34" />
      <rect x="14" y="16.5" width="9.2" height="15" rx="2.2" fill={CARD} />
      <rect x="24.8" y="16.5" width="9.2" height="15" rx="2.2" fill={CARD} />
      <path fill={GOLD} stroke={GOLD} stroke-width="2" d="m4 24 6.5-6.5v13zm40 0-6.5-6.5v13z" />
    </>
  ),
  // Three hearts that climb, as a run does.
  flush: () => (
    <>
      {['translate(3.5 19.5)', 'translate(17 12.5)', 'translate(30.5 5.5)'].map((place) => (
        <Card key={place} transform={place} edge={GROUNDS.flush}>
          <path fill={RED} transform="translate(1.24 5.7)scale(.48)" d={SUIT_PATHS.H} />
        </Card>
      ))}
    </>
  ),
  // A pile of coins, and one that is stamped with the shifts' arrows.
  thrift: () => (
    <>
      <path stroke={GOLD} stroke-width="4.2" d="M8 39h16M7 33.5h16M8.5 28h16M7 22.5h16M8 17h16M9.5 11.5h16" />
      <circle cx="30.5" cy="29" r="14" fill={GROUNDS.thrift} />
      <circle cx="30.5" cy="29" r="11.8" fill={GOLD} stroke={DARK_GOLD} stroke-width="1.5" />
      <path stroke={INK} stroke-width="2.2" d="M24.5 25.5h12m-3-3 3 3-3 3M36.5 32.5h-12m3-3-3 3 3 3" />
    </>
  ),
};

/** A twist's emblem, 2em square like a medal. It is decoration: whatever shows it also names the twist. */
export function TwistPicture({ twist }: { readonly twist: TwistName }): JSX.Element {
  const Drawing = DRAWINGS[twist];
  return (
    <svg class="twist-picture" width="2em" height="2em" viewBox="0 0 48 48" aria-hidden="true">
      <rect width="48" height="48" rx="12" fill={GROUNDS[twist]} />
      <rect x=".5" y=".5" width="47" height="47" rx="11.5" fill="none" stroke="#fff4" />
      <g fill="none" stroke-linecap="round" stroke-linejoin="round">
        <Drawing />
      </g>
    </svg>
  );
}
