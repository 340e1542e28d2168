import type { share as english } from '../en/share.ts';
import { number } from '../language.ts';

export const share: typeof english = {
  share: '分享',
  copied: '已复制',
  copyThis: '复制这段文字',
  tight: '严格',
  shifts: (shifts) => `滑动${number(shifts)}次`,
  toBeat: (score) => `挑战：${number(score)}分`,
  ahead: (score) => `你赢过了朋友的${number(score)}分！`,
  level: (score) => `你追平了朋友的${number(score)}分。`,
  behind: (score) => `朋友的${number(score)}分仍然领先。`,
};
