import type { Messages } from '../language.ts';

export const app: Pick<Messages, 'settings' | 'notices' | 'install'> = {
  settings: {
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
    privacy: '所有数据只留在本设备上。没有账号，也没有跟踪。',
  },
  notices: {
    unsaved: '进度目前无法保存。',
    setAside: '已搁置一条无法读取的记录。',
    newDay: '新一天的游戏来了。',
    update: '新版本已就绪。',
    applyUpdate: '更新',
  },
  install: {
    why: '安装后，可从主屏幕打开 ShiftRummy，离线也能玩。',
    installed: 'ShiftRummy 已安装。',
    useMenu: '请在浏览器菜单中找“安装”或“添加到主屏幕”。',
    steps: { share: '轻点“共享”。', add: '选择“添加到主屏幕”。', open: '从图标打开。' },
    safariWarning:
      '在 iPhone 和 iPad 上，一周不玩，Safari 就可能清除存档，而新装的应用里没有存档。请先导出备份，再到应用里导入。',
    kept: '此浏览器已承诺保留你的存档。',
    notKept: '空间不足时，此浏览器可能清除存档。请留好备份。',
    remindAt: '每天提醒时间',
    addToCalendar: '添加到日历',
    event: '来玩今天的 ShiftRummy',
  },
};
