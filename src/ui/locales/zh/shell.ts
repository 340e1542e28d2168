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
  noConnection: '网络已断开。对局已保留，但这部分需要联网才能加载。',
  crashed: '出错了',
  crashedWhy: '你的存档都还在，重新加载即可继续。',
  reload: '重新加载',
};
