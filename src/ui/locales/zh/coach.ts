import type { coach as english } from '../en/coach.ts';
import { number } from '../language.ts';
import { points } from './grammar.ts';

export const coach: typeof english = {
  coach: '教练',
  moves: {
    closed: '从暗牌堆摸牌。',
    open: '拿这张明牌。',
    drop: '弃局。',
    discard: '打出这张牌。',
    declare: '扣下这张牌，然后亮牌。',
  },
  dropWhy: (expected) => `打下去预计要罚约${points(expected)}。`,
  distance: (cards) => `这样离亮牌还差${number(cards)}张。`,
  completes: '能凑齐手牌的牌',
  helps: '能让手牌更进一步的牌',
  unseenCount: (count) => `尚未出现：${number(count)}张`,
  collecting: (name) => `下家是${name}，拿过这些牌：`,
  collectingNothing: (name) => `下家是${name}，手里没有从明牌堆拿的牌。`,
  adviceTaken: (count) => `已请教${number(count)}次`,
  showMe: '指给我看',
  seen: '记牌器',
  places: { unseen: '未出现', inHand: '在你手里', withOthers: '被别人拿走', gone: '已打出或翻出' },
  starter: '第一张明牌',
  threw: '打出',
  took: '拿走',
  reviewing: '教练正在查看各回合…',
  noSlips: '教练没发现明显更好的打法。',
  slips: '这几处教练有明显更好的打法：',
  moveNumber: (move) => `第${number(move)}步`,
};
