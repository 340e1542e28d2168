import type { JSX } from 'preact';
import type { Medal } from '../../../engine/solver/types.ts';
import { medalWords } from '../../locales/en/medals.ts';

/** The numerals tell the medals apart without colour. */
const LOOKS = {
  bronze: { metal: '#d9955b', marks: 'M13 14h6l-4 4a3 3 0 1 1-2.2 5' },
  silver: { metal: '#d3dae0', marks: 'M13 16.5c.5-3.5 6.5-3 6 .5-.3 2-3 3.5-6 7h6.5' },
  gold: { metal: '#f6c64a', marks: 'M13.5 16.5 16.5 14v10' },
};

/** Sized by the font size. */
export function MedalBadge({ medal }: { readonly medal: Medal }): JSX.Element {
  return (
    <svg
      class="medal"
      width="2em"
      height="2em"
      viewBox="0 0 32 32"
      role="img"
      aria-label={medalWords.value[medal]}
    >
      <g stroke="#4a3208" stroke-width="1.2" stroke-linejoin="round" stroke-linecap="round">
        {medal === 'crown' ? (
          <>
            <path fill={LOOKS.gold.metal} d="M5 24 2 8l8 7 6-11 6 11 8-7-3 16v4H5zh22" />
            <path fill="#d92b45" d="m16 14 3 4-3 4-3-4z" />
          </>
        ) : (
          <>
            <path fill="#d92b45" d="M7 1h7l2 4 2-4h7l-6 10h-6z" />
            <circle fill={LOOKS[medal].metal} cx="16" cy="19" r="11.5" />
            <circle fill="none" stroke="#fff9" cx="16" cy="19" r="9" />
            <path fill="none" stroke-width="2" d={LOOKS[medal].marks} />
          </>
        )}
      </g>
    </svg>
  );
}
