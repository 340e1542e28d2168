import type { JSX } from 'preact';
import { InlineCard } from '../kit/cards/cards.tsx';
import type { Face } from '../kit/cards/faces.ts';
import { Icon } from '../kit/controls/button.tsx';

/** Where a card is wanted. */
export const Gap = (): JSX.Element => <span class="inline-card gap" />;

/** A card with a sign on its corner. */
export function Badged({ face, sign }: { readonly face: Face; readonly sign: string }): JSX.Element {
  return (
    <span class="badged">
      <InlineCard face={face} />
      <Icon path={sign} />
    </span>
  );
}

/** A card, with the one that it stands in for peeping from behind. */
export function Disguised({ face, as }: { readonly face: Face; readonly as: Face }): JSX.Element {
  return (
    <span class="disguised">
      <InlineCard face={as} />
      <InlineCard face={face} />
    </span>
  );
}
