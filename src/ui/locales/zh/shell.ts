import type { shell as english } from '../en/shell.ts';
import { number } from '../language.ts';

export const shell: typeof english = {
  games: { mini: '迷你', twist: '变奏', rummy: '拉密', maze: '迷宫', table: '13张拉密' },
  home: '首页',
  close: '关闭',
  cancel: '取消',
  settings: '设置',
  howToPlay: '玩法',
  practice: '练习',
  late: '补玩',
  dayNumber: (day) => `第${number(day)}期`,
  todaysGames: '今日游戏',
  caughtUp: '已与保存的对局同步。',
  noSuchPage: '没有这个页面',
  noSuchPageWhy: 'ShiftRummy 里没有这个地址，它可能不完整。',
  noSuchDeal: '没有这个牌局',
  noSuchDealWhy: '牌局编号是 2026-01-01 起的日期，或以字母开头、由 a–z、0–9 和 - 组成的最多24个字符。',
  notYet: '尚未发牌',
  notYetWhy: '这一局到当天才开放。',
  noConnection: '网络已断开。对局已保留，但这部分需要联网才能加载。',
  crashed: '出错了',
  crashedWhy: '你的存档都还在，重新加载即可继续。',
  reload: '重新加载',
};
