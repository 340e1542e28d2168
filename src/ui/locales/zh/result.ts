import type { result as english } from '../en/result.ts';
import { number } from '../language.ts';

export const result: typeof english = {
  ask: { rummy: '现在结束？', twist: '现在结束？', maze: '要放弃吗？', mini: '要放弃吗？' },
  finishPays: (pay, total) =>
    pay === 0 ? `总计${number(total)}分。` : `剩余的滑动次数可换${number(pay)}分，总计${number(total)}分。`,
  givingUpScores: '放弃得0分。',
  stillThere: {
    rummy: '牌盘上还有现成的组合。',
    twist: '牌盘上还有现成的组合。',
    mini: '牌盘上有现成的组合，但可能是陷阱。',
    maze: '下一把钥匙此刻就在牌盘上。',
  },
  finished: '最终得分',
  finishedTight: '最终得分（严格）',
  won: '走出迷宫！',
  gaveUp: '你放弃了',
  shifts: (count) => `滑动${number(count)}次`,
  shiftsAndPar: (count, par) => `滑动${number(count)}次，最优${number(par)}次`,
  shiftsAndBest: (count, best) => `滑动${number(count)}次，已知最优${number(best)}次`,
  gatesOpened: (count) => `6道门开了${number(count)}道`,
  cleared: '全部收完',
  atPar: '达到最优！',
  overPar: (count) => `比最优多${number(count)}次`,
  tilesMelded: (count, all) => `已收${number(count)}张，共${number(all)}张。`,
  banked: {
    run: '收下顺子。',
    set: '收下刻子。',
  },
  melds: '已收的组合',
  unspent: (count) => `剩余${number(count)}次滑动`,
  total: '总计',
  playAgain: '再玩一次',
  practiceInHand: '练习还没结束',
  practiceInHandWhy: (moves) => `你在这一局的练习已走了${number(moves)}次。重新开始会把它清除。`,
  continuePractice: '继续练习',
  startAfresh: '重新开始',
  newDeal: '新牌局',
};
