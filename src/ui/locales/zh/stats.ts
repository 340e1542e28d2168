import type { stats as english } from '../en/stats.ts';
import { number } from '../language.ts';

export const stats: typeof english = {
  all: '全部',
  streak: '当前连续天数',
  bestStreak: '最长连续天数',
  played: '局数',
  won: '获胜',
  best: '最佳得分',
  typical: '通常得分',
  scores: '得分',
  lastDays: (days) => `${number(days)}天`,
  chart: (lowest, highest) => `每日得分，介于${number(lowest)}和${number(highest)}之间。`,
  classic: '经典',
  typicalAccuracy: '通常准确率（%）',
  fewerIsBetter: '分数越低越好。',
  cleared: '已解开',
  typicalOverPar: '通常比最优多',
  overPar: '比最优多滑的次数',
  overParChart: (lowest, highest) => `每天比最优多滑的次数，介于${number(lowest)}和${number(highest)}之间。`,
  clearedOnly: '0即最优。放弃的谜题不计入。',
  medals: '奖牌',
  bestMelds: '最佳组合',
  nothingYet: '你的每日成绩会显示在这里。',
};
