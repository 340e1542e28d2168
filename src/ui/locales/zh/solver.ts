import type { solver as english } from '../en/solver.ts';
import { number } from '../language.ts';

export const solver: typeof english = {
  findingTargets: '正在计算奖牌目标…',
  findingHint: '正在寻找提示…',
  findingMoments: '正在寻找更好的走法…',
  stopped: '搜索已停止。',
  failed: '搜索失败。',
  tryAgain: '重试',
  targets: '奖牌目标',
  target: {
    anyWin: (medal) => `${medal}：滑动次数不限`,
    score: (medal, score) => `${medal}：至少${number(score)}分`,
    shifts: (medal, shifts) => `${medal}：最多滑动${number(shifts)}次`,
  },
  reached: '已达成',
  noMedal: '这次没有奖牌',
  shortBy: {
    score: (points) => `离下一枚奖牌还差${number(points)}分。`,
    shifts: (shifts) => `少滑动${number(shifts)}次就能得到下一枚奖牌。`,
  },
  matchedSolver: '你追平了电脑。',
  cannotBeBeaten: '不可能更少了。',
  beatSolver: '你赢过了电脑！',
  hintsUsed: (count) => `用了${number(count)}次提示`,
  lookHere: {
    run: (score) => `在这里找${number(score)}分的顺子。`,
    set: (score) => `在这里找${number(score)}分的刻子。`,
  },
  lookForKey: '在这里找下一把钥匙。',
  slideThis: (shift) => `滑动：${shift}。`,
  traceThis: '连上这些牌。',
  tellMore: '更多提示',
  noMeldInTwoShifts: '两次滑动内凑不出组合。',
  noMeldInLastShift: '最后一次滑动凑不出组合。',
  belongTogether: '标记相同的牌是一组。',
  noClearingFound: '没找到解法，但也许还有。',
  noWayOutFound: '没找到出路，但也许还有。',
  review: '复盘',
  silverLine: '银牌走法',
  parLine: '最优解法',
  crownLine: '皇冠走法',
};
