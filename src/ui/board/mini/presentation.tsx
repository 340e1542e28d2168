import type { BoardView, Meld } from '../../../engine/board/types.ts';
import { Icon } from '../../kit/controls/button.tsx';
import { CHECK } from '../../kit/icons/basic.ts';
import { boardWords } from '../../locales/en/board.ts';
import { miniWords } from '../../locales/en/mini.ts';
import { mini } from '../modes/mini.tsx';
import type { Controller } from '../play/controller.ts';
import { FOR_POINTS, type Presentation } from '../play/presentation.ts';
import { sentences } from '../play/speech.ts';
import { DeadEndNote, sayDeadEnd } from './notes.tsx';

function sayBanked(meld: Meld, view: BoardView): string {
  if (view.over) return miniWords.value.allMelded;
  return sentences(mini.sayBankedBriefly(meld), sayDeadEnd(view));
}

const sayProgress = (view: BoardView): string => (view.over ? '' : mini.headway.say(view));

/** In a Mini a meld earns nothing: it leaves fewer tiles, or it leads to a dead end. */
export const presentationFor = (controller: Controller): Presentation => ({
  ...FOR_POINTS,
  showsWorth: () => false,
  sayShifts: ({ shifts }) => boardWords.value.shiftsUsed(shifts),
  sayProspect: ({ meld }) => (meld ? miniWords.value.meld[meld.kind] : ''),
  sayProgress,
  sayBanked,
  sayEnding: () => miniWords.value.givingUp[controller.save.slot.practice ? 'practice' : 'daily'],
  Banked({ meld, view }) {
    if (view.mini?.deadEnd) return <DeadEndNote controller={controller} />;
    return (
      <p class={view.over ? 'note all-melded' : 'note'}>
        <Icon path={CHECK} />
        {sentences(sayBanked(meld, view), sayProgress(view))}
      </p>
    );
  },
});
