import type { tableReplay as english } from '../en/table-replay.ts';
import { number } from '../language.ts';

export const tableReplay: typeof english = {
  everyHand: '所有手牌明示',
  asDealt: '刚发完的牌。',
  deckOrder: '牌的顺序',
  closedDeck: '暗牌堆，从下一张起',
  openPile: '明牌堆，从最上面起',
  reviewing: '教练正在查看各回合…',
  slips: (count) => (count === 0 ? '教练没发现更好的打法。' : `教练标出了${number(count)}处失误。`),
  leavesTable: '这会离开牌桌，打开一局练习。在你按返回键或从首页回来之前，其他人可能需要等你。',
  nextSlip: '下一处失误',
  instead: '更好的是：',
};
