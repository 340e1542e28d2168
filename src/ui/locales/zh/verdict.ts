import type { verdict as english } from '../en/verdict.ts';
import { number } from '../language.ts';
import { points } from './grammar.ts';

export const verdict: typeof english = {
  title: '教练点评',
  judging: '教练正在评估每一步…',
  noDecision: '本局结束前没有可点评的出牌。',
  accuracy: '准确率',
  noMedal: '没有奖牌',
  forfeits: {
    drop: '弃局不得奖牌。',
    invalid: '亮牌无效不得奖牌。',
    'one-turn': '只有一个回合，不足以评判。',
  },
  next: {
    bronze: (accuracy) => `${accuracy}起得铜牌`,
    silver: (accuracy) => `${accuracy}起得银牌`,
    gold: (accuracy) => `${accuracy}起得金牌`,
    crown: (accuracy) => `${accuracy}得皇冠`,
  },
  asTheCoach: '和教练一样好。',
  explained: '每局结束后，教练按你当时能看到的牌评估每次摸牌和出牌。无论输赢，奖牌都取决于这个准确率。',
  dropWarning: '弃局不得奖牌。',

  noSlip: '摸牌、出牌都没有失误。',
  fairDrop: '继续打看来并不更划算。',
  worstSlip: (lost) => `最大失误：约${points(lost)}`,
  played: '实际打法',
  coach: '教练打法',
  moves: { closed: '暗牌堆', open: '明牌', drop: '弃局', discard: '打出', declare: '亮牌' },

  inYourSeat: '同一副牌，电脑坐你的位置',
  inSeatOf: (name) => `同一副牌，电脑坐${name}的位置`,
  declaredOnTurn: (turn) => `第${number(turn)}回合亮牌`,
  forOtherPeople: '其他玩家由中等电脑代打。',
};
