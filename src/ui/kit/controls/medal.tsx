import type { JSX } from 'preact';
import type { Medal } from '../../../engine/solver/types.ts';
import { medalWords } from '../../locales/en/medals.ts';
import { EDGE, LOOKS } from './medal-shape.tsx';

const RIBBON = '#d92b45';

const NUMERALS: Readonly<Partial<Record<Medal, string>>> = {
  bronze: 'M13 14h6l-4 4a3 3 0 1 1-2.2 5',
  silver: 'M13 16c.5-3.5 6.5-3 6 .5-.3 2-3 3.5-6 6.5h6',
  gold: 'm13.6 16.3 2.8-2.3v9',
};

/** Sized by the font size. */
export function MedalBadge({ medal }: { readonly medal: Medal }): JSX.Element {
  const { metal, outline } = LOOKS[medal];
  const numeral = NUMERALS[medal];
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
