export type Suit = 'S' | 'H' | 'D' | 'C';

export type Rank = 'A' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9' | 'T' | 'J' | 'Q' | 'K';

/** A card is its own notation, so that states read plainly in a debugger, a test and a save. */
export type Card = `${Rank}${Suit}`;

export type IdKind = 'daily' | 'practice';

/** A move's outcome. A refusal is a name, which the page turns into words and pictures. */
export type Outcome<State, Refusal extends string> =
  { readonly ok: true; readonly state: State } | { readonly ok: false; readonly refusal: Refusal };
