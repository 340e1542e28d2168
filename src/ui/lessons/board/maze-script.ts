import type { Script } from './script.ts';

export type MazeTopic = 'gate' | 'wall' | 'under' | 'key' | 'cost';

export const MAZE_SCRIPT: Script<MazeTopic> = {
  id: 'learn-577',
  steps: [
    { topic: 'gate', move: 'd7-d8-e8', tiles: ['JC', 'QH', 'KC'] },
    { topic: 'wall', move: 'i9-h9-g9', refusal: 'wall-in-the-way' },
    { topic: 'under', move: 'R9', carries: 'g9' },
    { topic: 'key', move: 'j9-i9-h9' },
    { topic: 'cost', move: 'L8', carries: 'b8' },
    { topic: 'key', move: 'a8-a9-b9-b10' },
    { topic: 'key', move: 'j2-i2-i3' },
    { topic: 'key', move: 'b11-b12-c12-d12' },
    { topic: 'key', move: 'b5-c5-c6-c7-c8' },
  ],
};
