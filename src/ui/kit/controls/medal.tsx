import type { JSX } from 'preact';
import type { Medal } from '../../../engine/solver/types.ts';
import { medalWords } from '../../locales/en/medals.ts';

const EDGE = '#4a3208';
const RIBBON = '#d92b45';

interface Look {
  readonly metal: string;
  /** On a square of 32 units. Each medal has its own, which tells it apart without colour and at any size. */
  readonly outline: string;
  readonly numeral?: string;
}

const LOOKS: Readonly<Record<Medal, Look>> = {
  bronze: {
    metal: '#d9884a',
    outline: 'M16 7.5a11.5 11.5 0 1 0 .01 0z',
    numeral: 'M13 14h6l-4 4a3 3 0 1 1-2.2 5',
  },
  silver: {
    metal: '#d3dae0',
    outline: 'M14 6.6q2-2 4 0l10 10q2 2 0 4l-10 10q-2 2-4 0l-10-10q-2-2 0-4z',
    numeral: 'M13 16c.5-3.5 6.5-3 6 .5-.3 2-3 3.5-6 6.5h6',
  },
  gold: {
    metal: '#f6c64a',
    outline: 'm16 4.5 4.9 7.3 8.4 2.4-5.4 6.9.3 8.7-8.2-3-8.2 3 .3-8.7-5.4-6.9 8.4-2.4z',
    numeral: 'm13.6 16.3 2.8-2.3v9',
  },
  crown: { metal: '#f6c64a', outline: 'M5 24 2 8l8 7 6-11 6 11 8-7-3 16v4H5zh22' },
};

/** Sized by the font size. */
export function MedalBadge({ medal }: { readonly medal: Medal }): JSX.Element {
  const { metal, outline, numeral } = LOOKS[medal];
  return (
    <svg
      class="medal"
      width="2em"
      height="2em"
      viewBox="0 0 32 32"
      role="img"
      aria-label={medalWords.value[medal]}
    >
      <g stroke={EDGE} stroke-width="1.2" stroke-linejoin="round" stroke-linecap="round">
        {numeral && <path fill={RIBBON} d="M6 1h7l3 6 3-6h7l-7 13h-6z" />}
        <path fill={metal} d={outline} />
        {numeral ? (
          <path fill="none" stroke-width="2" d={numeral} />
        ) : (
          <path fill={RIBBON} d="m16 14 3 4-3 4-3-4z" />
        )}
      </g>
    </svg>
  );
}

/** The metal alone, for where a badge would be too small to read. Whatever shows it also names the medal. */
export function MedalShape({ medal }: { readonly medal: Medal }): JSX.Element {
  const { metal, outline } = LOOKS[medal];
  return (
    <svg viewBox="1 2.5 30 30" aria-hidden="true">
      <path fill={metal} stroke={EDGE} stroke-width="1.8" stroke-linejoin="round" d={outline} />
    </svg>
  );
}
