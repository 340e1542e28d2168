import './meld-list.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Meld } from '../../../engine/board/types.ts';
import { CardRow } from '../../kit/cards/cards.tsx';
import { resultWords } from '../../locales/en/result.ts';
import { number } from '../../locales/language.ts';
import { WorkingLine } from './working.tsx';

interface MeldListProps {
  readonly melds: readonly Meld[];
  /** What each meld did, by its place from 0, in a game where melds earn no points. */
  readonly outcomeOf?: (place: number) => ComponentChildren;
  /** Further lines, as `li`s. */
  readonly children?: ComponentChildren;
}

/** Each banked meld with its working. */
export default function MeldList({ melds, outcomeOf, children }: MeldListProps): JSX.Element {
  return (
    // Beside the board it scrolls, which a keyboard must be able to do.
    <ol class="meld-list" aria-label={resultWords.value.melds} tabindex={0}>
      {melds.map((meld, place) => (
        <li key={meld.path[0]}>
          <div>
            <CardRow faces={meld.tiles} />
            {outcomeOf ? outcomeOf(place) : <WorkingLine working={meld} />}
          </div>
          {!outcomeOf && <strong>{number(meld.score)}</strong>}
        </li>
      ))}
      {children}
    </ol>
  );
}
