import type { JSX } from 'preact';
import type { Medal } from '../../../engine/solver/types.ts';

export const EDGE = '#4a3208';

interface Look {
  readonly metal: string;
  /** On a square of 32 units. Each medal has its own, which tells it apart without colour and at any size. */
  readonly outline: string;
}

export const LOOKS: Readonly<Record<Medal, Look>> = {
  bronze: {
    metal: '#d9884a',
    outline: 'M16 7.5a11.5 11.5 0 1 0 .01 0z',
  },
  silver: {
    metal: '#d3dae0',
    outline: 'M14 6.6q2-2 4 0l10 10q2 2 0 4l-10 10q-2 2-4 0l-10-10q-2-2 0-4z',
  },
  gold: {
    metal: '#f6c64a',
    outline: 'm16 4.5 4.9 7.3 8.4 2.4-5.4 6.9.3 8.7-8.2-3-8.2 3 .3-8.7-5.4-6.9 8.4-2.4z',
  },
  crown: { metal: '#f6c64a', outline: 'M5 24 2 8l8 7 6-11 6 11 8-7-3 16v4H5zh22' },
};

/** The metal alone, for where a badge would be too small to read. Whatever shows it also names the medal. */
export function MedalShape({ medal }: { readonly medal: Medal }): JSX.Element {
  const { metal, outline } = LOOKS[medal];
  return (
    <svg viewBox="1 2.5 30 30" aria-hidden="true">
      <path fill={metal} stroke={EDGE} stroke-width="1.8" stroke-linejoin="round" d={outline} />
    </svg>
  );
}
