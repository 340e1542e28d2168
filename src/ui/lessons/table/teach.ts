import { freshTablePlay, type Held } from '../../../games/table-play.ts';
import { memorySave } from '../../../store/memory-save.ts';
import { cardOf, cardsOf, named } from '../../table/session/hand.ts';
import { dueOf, isOver } from '../../table/session/position.ts';
import { type LocalSession, startSession } from '../../table/session/session.ts';
import { createNarrator } from '../../table/session/speech.ts';
import { createWalkthrough, type Walkthrough } from '../walkthrough.ts';
import { GROUPS, groupsAfter, ID, isSameGrouping, STEPS, type Step } from './script.ts';

interface TableWalkthrough {
  readonly walkthrough: Walkthrough;
  readonly game: LocalSession;
}

/** Starts a real deal, kept in memory, that takes the steps in order and nothing else. */
export async function teachTable(): Promise<TableWalkthrough> {
  const play = { ...freshTablePlay(ID), groups: [named(GROUPS, [])] };
  const game = await startSession(
    memorySave({ game: 'table', id: ID, practice: true }, play),
    createNarrator(),
  );
  let isMoving = false;
  // The next step waits for the engine's answer to this one, and then for the bot.
  const walkthrough = createWalkthrough(() => {
    const { view } = game.position.peek();
    return !isMoving && (isOver(view) || dueOf(view) !== null);
  });

  async function attempt(
    action: Step['action'] | null,
    act?: (step: Step) => Promise<void>,
    isRight = (_: Step): boolean => true,
  ): Promise<void> {
    const step = STEPS[walkthrough.progress.peek().place];
    if (!step || !walkthrough.attempt(step.action === action && isRight(step))) return;
    isMoving = true;
    await act?.(step);
    isMoving = false;
  }

  const giveUp = (action: 'discard' | 'putAside') => (held: Held | null) =>
    attempt(
      action,
      () => game[action](held as Held),
      ({ card }) => held !== null && cardOf(held) === card,
    );

  return {
    walkthrough,
    game: {
      ...game,
      draw: (pile) => attempt(pile, ({ makes }) => game.draw(pile, makes)),
      discard: giveUp('discard'),
      putAside: giveUp('putAside'),
      declare: () => attempt('declare', game.declare),
      drop: () => attempt(null),
      arrange: (toDeclare) => attempt(toDeclare ? 'putAside' : null, () => game.arrange(true)),
      regroup(change) {
        const { groups } = game.position.peek();
        const wanted = (step: Step) => groupsAfter(step, cardsOf(groups));
        // The right cards together will do, by whatever means, and they settle into their places.
        return attempt(
          'regroup',
          (step) => game.regroup(() => named(wanted(step), groups.flat())),
          (step) => isSameGrouping(cardsOf(change(groups)), wanted(step)),
        );
      },
    },
  };
}
