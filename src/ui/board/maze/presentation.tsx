import type { JSX } from 'preact';
import type { BoardView, MazeView } from '../../../engine/board/types.ts';
import { boardWords } from '../../locales/en/board.ts';
import { mazeWords } from '../../locales/en/maze.ts';
import { type BankedProps, FOR_POINTS, type Presentation } from '../play/presentation.ts';
import { sentences } from '../play/speech.ts';
import { asksForWorth, KeyPicture } from './gates.tsx';

const mazeIn = (view: BoardView): MazeView => view.maze as MazeView;

const showsWorth = (view: BoardView): boolean => asksForWorth(mazeIn(view).opened);

function sayOpened(view: BoardView): string {
  const { keys, nextKey } = mazeWords.value;
  const { opened } = mazeIn(view);
  const key = keys[opened];
  return sentences(boardWords.value.gateOpened(opened), key && nextKey(key));
}

function sayWarning(view: BoardView): string {
  const { lostKey } = mazeIn(view);
  return lostKey === null ? '' : boardWords.value.lostKey(lostKey + 1);
}

function GateOpened({ view }: BankedProps): JSX.Element {
  return (
    <p class="note">
      {!view.over && <KeyPicture gate={mazeIn(view).opened} />}
      {sayOpened(view)}
    </p>
  );
}

/** In a maze a meld is a key: it opens a gate, and earns nothing. */
export const FOR_KEYS: Presentation = {
  showsWorth,
  sayWarning,
  bankSound: 'gate',
  Banked: GateOpened,
  sayShifts: ({ shifts }) => boardWords.value.shiftsUsed(shifts),
  sayProgress: FOR_POINTS.sayProgress,
  sayProspect: (check, view) =>
    sentences(
      showsWorth(view) && FOR_POINTS.sayProspect(check, view),
      check.refusal === null && mazeWords.value.keyTo(mazeIn(view).opened + 1),
    ),
  sayBanked: (_, view) => sentences(sayOpened(view), sayWarning(view)),
  sayRefusal(refusal, view) {
    if (refusal !== 'not-the-key') return FOR_POINTS.sayRefusal(refusal, view);
    const { keys, notTheKey } = mazeWords.value;
    return notTheKey(keys[mazeIn(view).opened] ?? '');
  },
  sayEnding: (words) => words.givingUpScores,
};
