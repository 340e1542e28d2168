import type { share as english } from '../en/share.ts';
import { number } from '../language.ts';

export const share: typeof english = {
  share: '分享',
  copied: '已复制',
  copyThis: '复制这段文字',
  dealOnly: '这局太长，链接放不下，所以只分享发牌，不含走法。',
  shareDay: '分享当日战绩',
  shareLink: '分享文字和链接',
  sharePicture: '分享图片',
  savePicture: '保存图片',
  pictureFailed: '图片未能生成，文字和链接仍可使用。',
  leftOutOfLink: '太长的牌局放不进链接，已略去。',
  beatMyDay: '你能赢过我吗？',
  nickname: '你的昵称（可不填）',
  club: '俱乐部',
  tight: '严格',
  shifts: (shifts) => `滑动${number(shifts)}次`,
  toBeat: (score) => `挑战：${number(score)}分`,
  notFriendsRules: '与朋友的规则不同',
  compared: {
    ahead: (score) => `你赢过了朋友的${number(score)}分！`,
    level: (score) => `你追平了朋友的${number(score)}分。`,
    behind: (score) => `朋友的${number(score)}分仍然领先。`,
    youStopped: (score) => `你没有打完这一局，所以朋友的${number(score)}分仍然领先。`,
    friendStopped: (_score) => '朋友没有打完这一局，所以没有可挑战的分数。',
    otherRules: (_score) => '朋友用的规则不同，所以不比较分数。',
  },
  byShifts: {
    toBeat: (count) => `朋友：滑动${number(count)}次`,
    ahead: (count) => `你赢过了朋友的${number(count)}次滑动！`,
    level: (count) => `你追平了朋友的${number(count)}次滑动。`,
    behind: (count) => `朋友滑动${number(count)}次就解开了。`,
  },
};
