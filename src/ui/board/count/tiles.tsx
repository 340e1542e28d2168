import './tiles.css';
import type { CSSProperties, JSX } from 'preact';
import type { Meld, Square } from '../../../engine/board/types.ts';
import { InlineCard } from '../../kit/cards/cards.tsx';
import { number } from '../../locales/language.ts';
import { placeOf } from '../picture/geometry.ts';
import type { Beat } from './beats.ts';

interface TilesProps {
  readonly meld: Meld;
  readonly beats: readonly Beat[];
}

function areaOf(square: Square): CSSProperties {
  const { x, y } = placeOf(square);
  return { gridArea: `${y + 1} / ${x + 1}` };
}

/** Gold that multiplies nothing is crossed out. */
const classOf = ({ uncountedGold }: Meld, place: number): string =>
  uncountedGold.includes(place) ? 'count-tile idle-gold' : 'count-tile';

/** The meld's cards, which leap in turn. Once all have, they sink to show the locked tiles under them. */
export function CountedTiles({ meld, beats, step }: TilesProps & { readonly step: number }): JSX.Element {
  function stateOf(place: number): string {
    if (step >= beats.length) return 'sinking';
    return place <= step ? 'counted' : 'waiting';
  }
  return (
    <>
      {meld.path.slice(0, step + 1).map((square, place) => (
        <i key={`glow ${square}`} class="count-glow" data-state={stateOf(place)} style={areaOf(square)} />
      ))}
      {beats.map(({ points, climbs }, place) => (
        <div
          key={place}
          class={classOf(meld, place)}
          data-state={stateOf(place)}
          data-climbs={climbs.length > 0}
          style={areaOf(meld.path[place] ?? 0)}
        >
          <InlineCard face={meld.tiles[place] ?? '**'} />
          {place <= step && <b>+{number(points)}</b>}
        </div>
      ))}
    </>
  );
}

/** With reduced motion: what each tile was worth, all at once. It covers only the tiles that are now locked. */
export function TileWorths({ meld, beats }: TilesProps): JSX.Element {
  return (
    <>
      {beats.map(({ points }, place) => (
        <div
          key={place}
          class={classOf(meld, place)}
          data-state="still"
          style={areaOf(meld.path[place] ?? 0)}
        >
          <b>+{number(points)}</b>
        </div>
      ))}
    </>
  );
}
