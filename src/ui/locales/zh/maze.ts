import type { maze as english } from '../en/maze.ts';

export const maze: typeof english = {
  gates: '门',
  gate: {
    open: (gate, key) => `${gate}号门，已打开：${key}`,
    next: (gate, key) => `${gate}号门，下一道：${key}`,
    closed: (gate, key) => `${gate}号门，未打开：${key}`,
  },
  anywhere: (key) => `在任何位置连出：${key}。`,
  walls: { L: '左边有墙', R: '右边有墙', U: '上方有墙', D: '下方有墙' },
  closedGates: {
    L: (gate) => `左边是${gate}号门`,
    R: (gate) => `右边是${gate}号门`,
    U: (gate) => `上方是${gate}号门`,
    D: (gate) => `下方是${gate}号门`,
  },
  walker: '小人在这里',
  walk: '手动走',
  walking: '用手指或方向键带小人走。',
  atGate: (gate) => `小人在${gate}号门前。`,
};
