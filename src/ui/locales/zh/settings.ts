import type { settings as english } from '../en/settings.ts';

export const settings: typeof english = {
  look: '外观',
  feel: '声音与动效',
  play: '游戏',
  language: '语言',
  automatic: '自动',
  theme: '主题',
  themes: { light: '浅色', dark: '深色' },
  switches: {
    fourColour: '四色牌',
    highContrast: '高对比度',
    reduceMotion: '减少动效',
    sound: '音效',
    haptics: '振动',
    confirmDrags: '连线后按“收牌”确认',
    assistance: '牌桌辅助',
  },
  tableSpeed: '对手速度',
  speeds: { slow: '慢', normal: '正常', fast: '快', instant: '即时' },
  tableRules: '每日牌桌规则',
  rules: { classic: '经典：1组顺子', club: '俱乐部：2组顺子' },
  privacy: '所有数据只留在本设备上。没有账号，也没有跟踪。',
};
