import type { install as english } from '../en/install.ts';

export const install: typeof english = {
  why: '安装后，可从主屏幕打开 ShiftRummy，离线也能玩。',
  installed: 'ShiftRummy 已安装。',
  useMenu: '请在浏览器菜单中找“安装”或“添加到主屏幕”。',
  steps: { share: '轻点“共享”。', add: '选择“添加到主屏幕”。', open: '从图标打开。' },
  safariWarning:
    '在 iPhone 和 iPad 上，一周不玩，Safari 就可能清除存档，而新装的应用里没有存档。请先导出备份，再到应用里导入。',
  inAppWarning: '在这里玩的对局只保存在此应用内。请通过它的菜单在浏览器中打开 ShiftRummy。',
  needsHttps: '在这个地址，ShiftRummy 需要联网。要安装并离线游玩，请从以 https:// 开头的地址打开。',
  needsBrowser: '在这里无法安装 ShiftRummy，也无法离线游玩。请在浏览器的普通窗口中打开。',
  kept: '此浏览器已承诺保留你的存档。',
  notKept: '空间不足时，此浏览器可能清除存档。请留好备份。',
  remindAt: '每天提醒时间',
  addToCalendar: '添加到日历',
  openTheFile: '这会保存一个小文件。用日历应用打开或导入它，即可添加提醒。',
  event: '来玩今天的 ShiftRummy',
};
