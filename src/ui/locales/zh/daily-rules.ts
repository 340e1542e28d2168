import type { dailyRules as english } from '../en/daily-rules.ts';

export const dailyRules: typeof english = {
  question: '你用几组顺子亮牌？',
  whereToChoose: '每日牌局可在设置中选择此规则，也可在第一步之前从菜单选择。',
  sequences: { classic: '一组顺子', club: '两组顺子' },
};
