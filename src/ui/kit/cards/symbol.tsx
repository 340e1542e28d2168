import type { JSX } from 'preact';

/** A suit or a star among text. Whatever holds it gives its size and colour. */
export const cardSymbol = (path: string): JSX.Element => (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d={path} />
  </svg>
);
