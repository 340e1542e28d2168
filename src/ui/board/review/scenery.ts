import { addMazeScenery } from '../maze/scenery.ts';
import { CARD_SCENERY } from '../picture/card-scenery.ts';
import { ROCK_SCENERY } from '../picture/rock-scenery.ts';
import type { Scene } from '../picture/scene.ts';
import { paintReward } from './reward.ts';

/** Gives a replayed board the look that it had in play. */
export function addScenery(scene: Scene): void {
  const { maze, mini } = scene.view.peek();
  if (maze) addMazeScenery(scene);
  else if (mini) scene.scenery = CARD_SCENERY;
  else scene.scenery = { ...ROCK_SCENERY, paintReward };
}
