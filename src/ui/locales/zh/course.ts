import type { course as english } from '../en/course.ts';
import { number } from '../language.ts';

export const course: typeof english = {
  title: '闯关',
  startHere: '从这里开始',
  startHereWhy: '边玩边学，第一关只要几秒。',
  carryOn: '继续闯关',
  progress: (cleared, all) => `已过${number(cleared)}关，共${number(all)}关`,
  complete: '你已通过全部关卡！',
  puzzle: (puzzle) => `第${number(puzzle)}关`,
  endless: '无尽练习',
  chapters: {
    tracing: '连线',
    'one-shift': '滑动一次',
    wrapping: '绕到另一头',
    'star-and-ace': '★与A',
    hopping: '跳过锁定格',
    'several-shifts': '连续滑动',
  },
  ideas: {
    tracing: '把相邻的牌连成顺子或刻子。',
    'one-shift': '滑动一行或一列，把牌送到位。',
    wrapping: '从一头滑出的牌会从另一头回来。',
    'star-and-ace': '★可代替一张牌。A可以最小，也可以最大。',
    hopping: '先收牌，其他牌就会跳过去。',
    'several-shifts': '提前想好两三次滑动。',
  },
};
