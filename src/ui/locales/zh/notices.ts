import type { notices as english } from '../en/notices.ts';

export const notices: typeof english = {
  unsaved: '进度目前无法保存。',
  setAside: '已搁置一条无法读取的记录。',
  newDay: '新一天的游戏来了。',
  update: '新版本已就绪。',
  applyUpdate: '更新',
  stalled: '存储没有响应，进度目前无法保存。',
  gaveWay: '这一局已有另一份存档，你未保存的进度已被搁置。',
};
