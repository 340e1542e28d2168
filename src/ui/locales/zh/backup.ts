import type { backup as english } from '../en/backup.ts';
import { number } from '../language.ts';

export const backup: typeof english = {
  why: '你的存档只在本设备上，一个文件就能全部装下。',
  export: '导出备份',
  exportFailed: '无法读取存储，没有可导出的内容。',
  importWhy: '导入只会添加到现有存档中，重复导入也没关系。',
  import: '导入备份',
  checking: '正在逐局检查…',
  imported: (results, games) => `已导入。新增成绩${number(results)}条，未完成的游戏${number(games)}局。`,
  aside: (count) => `有${number(count)}条记录被搁置，备份会包含这些内容。`,
  faults: {
    'too-large': '文件超过 50 MB，备份不会这么大。',
    'not-json': '文件不完整、已损坏或不是 JSON。',
    'not-a-backup': '这不是 ShiftRummy 的备份文件。',
    newer: '此备份需要新版 ShiftRummy。请更新后重试。',
    altered: '此备份在导出后被改动过。',
    'bad-field': '备份的这一处已损坏：',
    'bad-game': '备份中的这一局无法回放：',
    failed: '导入失败，设备空间可能已满。',
  },
  unchanged: '没有做任何更改。',
};
