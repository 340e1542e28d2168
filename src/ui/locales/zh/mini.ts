import type { mini as english } from '../en/mini.ts';
import { number } from '../language.ts';

export const mini: typeof english = {
  par: (par) => `最优${number(par)}次`,
  coursePlace: (place, all) => `第${number(place)}/${number(all)}关`,
  prompt: '用最少的滑动收完所有牌。',
  promptToTrace: '连出顺子和刻子，收完所有牌。',
  startAgain: '重新开始',
  startedAgain: '已回到开局。',
  meld: {
    run: '顺子。',
    set: '刻子。',
  },
  allMelded: '所有牌都收完了！',
  deadEnd: {
    pocket: '被围住的牌太少，凑不成组合。',
    ranks: '剩下的牌无法全部凑成组合。',
  },
  walledIn: '被围住',
  impossible: '从这里已无法收完。',
  shiftsNeeded: (count) => `还需滑动${number(count)}次。`,
  group: (group, tiles) => `第${number(group)}组：${tiles}。`,
  givingUp: {
    daily: '你会看到最优解法，但没有奖牌，这道题也不计入连续记录。',
    practice: '放弃没有奖牌。',
  },
  nextPuzzle: '下一关',
  help: {
    goal: '用最少的滑动，收完小牌盘上的所有牌。',
    example: '这里把第一列往下滑，就能连出5 6 7 8 9和A 2 3 4。',
    star: '星星能补任何空缺，但不能在头尾。',
    bait: '现成的组合可能是陷阱：先想清楚哪些牌是一组。',
    bankEarly: '所以有时要在最后一次滑动前先收牌才能达到最优次数，周四和周日一定如此。',
    free: '撤销和重新开始都没有代价，每日题也一样。成绩按你第一次收完的走法计算。',
    medals: '最优次数与奖牌',
    parIs: '最优次数是收完牌盘所需的最少滑动次数。',
    within: (count) => `最多比最优多${number(count)}次`,
    atPar: '达到最优',
    anyClearing: '收完即可',
    week: '一周',
  },
};
