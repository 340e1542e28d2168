import '../search/search.css';
import type { JSX } from 'preact';
import { squareName } from '../../../engine/board/notation.ts';
import type { BoardView } from '../../../engine/board/types.ts';
import { CardRow } from '../../kit/cards/cards.tsx';
import { Button } from '../../kit/controls/button.tsx';
import { BULB, CLOSE } from '../../kit/icons/basic.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { solverWords } from '../../locales/en/solver.ts';
import { sayShift, sayTile } from '../play/speech.ts';
import { pointersOf, stepOf, type Trail } from './progress.ts';

function wordsFor(trail: Trail): string {
  const words = solverWords.value;
  const { shift, path } = pointersOf(trail);
  if (shift) return words.slideThis(sayShift(shift));
  if (path) return words.traceThis;
  const { kind, score } = trail.hint.meld;
  return trail.from.mode === 'maze' ? words.lookForKey : words.lookHere[kind](score);
}

/** The note's words, and then the squares that the board lights up. */
export function sayHint(trail: Trail, view: BoardView): string {
  const { squares = [], path, shift } = pointersOf(trail);
  const lit = shift && trail.told !== 'trace' ? [] : (path ?? squares);
  const tiles = lit.map((square) => `${squareName(square)}, ${sayTile(view, square)}`);
  return `${wordsFor(trail)} ${tiles.join('; ')}`;
}

interface HintNoteProps {
  readonly trail: Trail;
  readonly onMore: () => void;
  readonly onClose: () => void;
}

export function HintNote({ trail, onMore, onClose }: HintNoteProps): JSX.Element {
  const isAllTold = trail.told === 'trace';
  return (
    <div class="search" data-hint={stepOf(trail)}>
      <div>
        {wordsFor(trail)}
        {isAllTold && <CardRow faces={trail.hint.meld.tiles} />}
      </div>
      <Button
        bare
        icon={isAllTold ? CLOSE : BULB}
        primary={!isAllTold}
        label={isAllTold ? shellWords.value.close : solverWords.value.tellMore}
        onClick={isAllTold ? onClose : onMore}
      />
    </div>
  );
}
