import type { phonesIntro as english } from '../en/phones-intro.ts';

export const phonesIntro: typeof english = {
  invite: '邀请',
  title: '多机同桌',
  roles: { host: '你的牌桌', guest: '朋友的牌桌' },
  stages: { lobby: '未开始', playing: '进行中', over: '比赛结束' },
  removeWhy: {
    host: '此后谁都不能再在这桌玩。进行中的比赛会丢失，已结束的会保留。',
    guest: '本设备将让出座位。想回来，请打开邀请重新敲门。',
  },
  help: {
    invite: '在新比赛里点“邀请”。其他人扫码或打开链接，由你放他们进来。',
    away: '任何人都可以离开，再从首页回来。房主不在时，牌局会等待。',
    trust: '由房主的设备发牌，所以掌控它的人有可能看到牌。',
  },
};
