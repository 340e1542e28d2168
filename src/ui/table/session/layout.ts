import type { Layout, TablePlay } from '../../../games/table-play.ts';
import { named } from './hand.ts';
import type { TablePosition } from './position.ts';

export const layoutOf = ({ groups, aside }: TablePlay, seat: number | null): Layout => ({
  groups: (seat !== null && groups[seat]) || [],
  aside,
});

export function withLayout(play: TablePlay, seat: number | null, { groups, aside }: Layout): TablePlay {
  return {
    ...play,
    aside,
    groups: play.seats.map((_, each) => (each === seat ? groups : (play.groups[each] ?? []))),
  };
}

/** The cheapest grouping. A winning hand's spare card lies last, and is put aside if a declaration is under way. */
export function bestLayout({ best, groups, aside }: TablePosition, toDeclare: boolean): Layout {
  if (!best) return { groups, aside };
  const known = aside ? [...groups.flat(), aside] : groups.flat();
  const melds = best.groups.map((group) => group.cards);
  if (!best.aside) return { groups: named(melds, known), aside };
  const laid = named([...melds, [best.aside]], known);
  const spare = laid.at(-1)?.[0] ?? null;
  const isDeclaring = toDeclare || aside !== null;
  return { groups: laid, aside: isDeclaring ? spare : null };
}
