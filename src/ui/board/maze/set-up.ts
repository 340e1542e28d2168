import type { Controller } from '../play/controller.ts';
import { FOR_KEYS } from './presentation.tsx';
import { addMazeScenery, type MazeScenery } from './scenery.ts';

/** Hands an open board all that makes it a maze. */
export function setUpMaze(controller: Controller): MazeScenery {
  controller.presentation = FOR_KEYS;
  return addMazeScenery(controller.scene);
}
