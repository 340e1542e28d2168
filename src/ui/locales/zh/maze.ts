import type { maze as english } from '../en/maze.ts';

export const maze: typeof english = {
  gates: '门',
  gate: {
    open: (gate, key) => `${gate}号门，已打开：${key}`,
    next: (gate, key) => `${gate}号门，下一道：${key}`,
    closed: (gate, key) => `${gate}号门，未打开：${key}`,
  },
  keys: [
    '任意组合',
    '至少三张的刻子',
    '至少四张的顺子',
    '含星星或金格的组合',
    '至少四张的刻子',
    '至少60分的组合',
  ],
  nextKey: (key) => `下一把钥匙：${key}。`,
  notTheKey: (key) => `钥匙不对。这道门需要：${key}。`,
  keyTo: (gate) => `这是${gate}号门的钥匙。`,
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
