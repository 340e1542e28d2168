import { ROCK_SCENERY } from '../picture/rock-scenery.ts';
import type { Controller } from '../play/controller.ts';
import { UNDER_LIMITS } from '../play/under-limits.tsx';
import { LastMeldDialog } from './last-meld-dialog.tsx';

/** Hands an open board all that makes it a twist. */
export function setUpTwist(controller: Controller): void {
  controller.presentation = {
    ...UNDER_LIMITS,
    askBefore: (after, answer) =>
      after.over === 'last-meld' ? (
        <LastMeldDialog controller={controller} after={after} answer={answer} />
      ) : null,
  };
  controller.scene.scenery = ROCK_SCENERY;
}
