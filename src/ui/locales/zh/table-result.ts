import type { tableResult as english } from '../en/table-result.ts';
import { points } from './grammar.ts';

export const tableResult: typeof english = {
  youWinDeal: '你赢了本局！',
  winsDeal: (name) => `${name}赢了本局`,
  youWinMatch: '你赢了比赛！',
  winsMatch: (name) => `${name}赢了比赛`,
  dealOver: '本局结束',
  endings: { 'deck-spent': '牌已摸完', 'turn-limit': '回合已用完' },
  reasons: {
    declared: '亮牌',
    'last-in': '留到最后',
    counted: '按手牌计分',
    'first-drop': '起手弃局',
    'middle-drop': '中途弃局',
    invalid: '亮牌无效',
  },
  declaredAfterInvalid: '随后的有效亮牌结束了本局，但80分照罚。',
  lastInAfterInvalid: '留到了最后，但80分照罚。',
  capped: '一手牌最多计80分。',
  rejoinTerms: (total) => `刚出局的玩家可以以${points(total)}重新加入一次。下一局开始后机会即失效。`,
  rejoin: '重新加入',
  rejoinAs: (name) => `重新加入：${name}`,
  mayRejoin: (name) => `${name}还没有决定。`,
  scoresheet: '记分表',
  deal: '局',
  total: '总计',
  nextDeal: '下一局',
  playAgain: '再玩一次',
  replay: '回放',
  friend: '朋友',
};
