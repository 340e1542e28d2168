import type { Script } from './script.ts';

export type RummyTopic = 'trace' | 'rubOut' | 'shift' | 'standIn' | 'lock' | 'flush' | 'stack' | 'price';

export const RUMMY_SCRIPT: Script<RummyTopic> = {
  id: 'learn-1872',
  steps: [
    { topic: 'trace', move: 'f8-g8-h8', tiles: ['8S', '9D', 'TH'] },
    { topic: 'rubOut', move: 'e6-f6-f7', tiles: ['TC', 'TS', 'TD'], slip: 'g7' },
    { topic: 'shift', move: 'R4', carries: 'b4' },
    { topic: 'standIn', move: 'c4-c5-c6', tiles: ['8C', '**', 'TS'] },
    { topic: 'lock', move: 'L6', carries: 'd6' },
    { topic: 'flush', move: 'b6-b7-c7-c8' },
    { topic: 'stack', move: 'h3-i3-i2-h2', tiles: ['9H', 'x2', 'x3', 'QS'] },
    { topic: 'price', move: 'end' },
  ],
};

/** Twist is learnt as Rummy, but for the one step that would mislead: its gold does not stack. */
export const TWIST_SCRIPT: Script<RummyTopic> = {
  ...RUMMY_SCRIPT,
  steps: RUMMY_SCRIPT.steps.filter(({ topic }) => topic !== 'stack'),
};
