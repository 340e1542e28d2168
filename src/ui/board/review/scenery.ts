import { addMazeScenery } from '../maze/scenery.ts';
import { CARD_SCENERY } from '../picture/card-scenery.ts';
import type { Scene } from '../picture/scene.ts';

/** Gives a replayed board the look that it had in play. */
export function addScenery(scene: Scene): void {
  const { maze, mini } = scene.view.peek();
  if (maze) addMazeScenery(scene);
  if (mini) scene.scenery = CARD_SCENERY;
}
