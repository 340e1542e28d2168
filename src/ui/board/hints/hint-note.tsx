import '../search/search.css';
import './hint-note.css';
import type { JSX } from 'preact';
import { squareName } from '../../../engine/board/notation.ts';
import type { BoardView } from '../../../engine/board/types.ts';
import { CardRow } from '../../kit/cards/cards.tsx';
import { Button } from '../../kit/controls/button.tsx';
import { BULB, CLOSE } from '../../kit/icons/basic.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { solverWords } from '../../locales/en/solver.ts';
import { BOARD_MODES } from '../modes/registry.ts';
import { sayShift, sayTile } from '../play/speech.ts';
import { type HintProgress, pointersOf, stepOf } from './progress.ts';

function wordsFor(progress: HintProgress): string {
  const words = solverWords.value;
  const { shift, path } = pointersOf(progress);
  if (shift) return words.slideThis(sayShift(shift));
  if (path) return words.traceThis;
  return BOARD_MODES[progress.from.mode].sayLookHere(progress.hint.meld);
}

/** The note's words, and then the squares that the board lights up. */
export function sayHint(progress: HintProgress, view: BoardView): string {
  const { squares = [], path, shift } = pointersOf(progress);
  const lit = shift && progress.told !== 'trace' ? [] : (path ?? squares);
  const tiles = lit.map((square) => `${squareName(square)}, ${sayTile(view, square)}`);
  return `${wordsFor(progress)} ${tiles.join('; ')}`;
}

interface HintNoteProps {
  readonly progress: HintProgress;
  readonly onMore: () => void;
  readonly onClose: () => void;
}

export function HintNote({ progress, onMore, onClose }: HintNoteProps): JSX.Element {
  const isAllTold = progress.told === 'trace';
  return (
    <div class="search hint-note" data-hint={stepOf(progress)}>
      <div>
        <div>
          {wordsFor(progress)}
          {isAllTold && <CardRow faces={progress.hint.meld.tiles} />}
        </div>
        {!isAllTold && (
          <Button bare class="tell-more" icon={BULB} label={solverWords.value.tellMore} onClick={onMore} />
        )}
      </div>
      <Button bare icon={CLOSE} label={shellWords.value.close} onClick={onClose} />
    </div>
  );
}
