import type { review as english } from '../en/review.ts';
import { number } from '../language.ts';

export const review: typeof english = {
  back: '返回',
  play: '播放',
  pause: '暂停',
  previous: '上一步',
  next: '下一步',
  moves: '步数',
  place: (move, count) => `第${number(move)}次，共${number(count)}次。`,
  start: '开局。',
  takeOver: '从这里玩',
  yourGame: '你的走法',
  betterLine: '更好的走法',
  lines: '可观看的更好走法',
  missedMeld: (shifts, score) =>
    shifts === 0 ? `这里有现成的${number(score)}分组合。` : `这里滑动一次就有${number(score)}分的组合。`,
  betterMeld: (shifts, score, instead) =>
    shifts === 0
      ? `这里换种连法可得${number(score)}分，而不是${number(instead)}分。`
      : `这里滑动一次可得${number(score)}分，而不是${number(instead)}分。`,
  missedWayOut: (shifts) =>
    shifts === 0 ? '从这里不用滑动就能走出去。' : `从这里滑动${number(shifts)}次就能走出去。`,
  shorterWayOut: (shifts, instead) =>
    shifts === 0
      ? `从这里不用滑动就能走出去，你却用了${number(instead)}次。`
      : `从这里滑动${number(shifts)}次就能走出去，不必用${number(instead)}次。`,
  silverLine: '银牌走法：只往前看一次滑动。',
  crownLine: '皇冠走法：电脑的最佳一局。',
  parLine: '最优解法：没有更短的了。',
  nothingMissed: '没有找到更好的走法。',
  noSpoilers: '完成这一天的游戏后，才能看更好的走法。',
  unfinished: '还不能复盘',
  unfinishedWhy: '游戏结束后才能复盘。',
  toGame: '前往游戏',
};
