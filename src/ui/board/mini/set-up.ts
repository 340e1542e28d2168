import { computed, type ReadonlySignal } from '@preact/signals';
import type { Controller } from '../play/controller.ts';
import { type CourseExample, exampleFor } from './examples.ts';
import { createMiniHints } from './hints.tsx';
import { presentationFor } from './presentation.tsx';
import { miniScenery } from './scenery.ts';

interface MiniParts {
  askForHint(): void;
  /** The move that the course is showing now. It gives way to a hint, and to the player's own trace. */
  readonly example: ReadonlySignal<CourseExample | undefined>;
}

/** A board is shown again when its result is taken back, and must not then get a second set of hints. */
const partsByBoard = new WeakMap<Controller, MiniParts>();

/** Hands an open board all that makes it a Mini. */
export function setUpMini(controller: Controller): MiniParts {
  const parts = partsByBoard.get(controller) ?? createParts(controller);
  partsByBoard.set(controller, parts);
  return parts;
}

function createParts(controller: Controller): MiniParts {
  const { scene, turn, message } = controller;
  const example = computed(() => {
    const isHintOnShow = message.value !== null && 'content' in message.value;
    return isHintOnShow || scene.trace.value.length > 0 ? undefined : exampleFor(turn.value.play);
  });
  controller.presentation = presentationFor(controller);
  scene.scenery = miniScenery(scene, example);
  return { askForHint: createMiniHints(controller), example };
}
