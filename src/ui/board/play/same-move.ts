/** Of two moves in the notation. A meld is the same from either end. */
export const isSameMove = (one: string, other: string): boolean =>
  one === other || one === other.split('-').reverse().join('-');
