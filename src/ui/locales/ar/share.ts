import type { share as english } from '../en/share.ts';
import { number } from '../language.ts';
import { shifts } from './grammar.ts';

export const share: typeof english = {
  share: 'مشاركة',
  copied: 'تم النسخ',
  copyThis: 'انسخ هذا النص',
  dealOnly: 'هذه اللعبة أطول من أن يسعها رابط، لذا تُشارَك توزيعتها فقط.',
  shareDay: 'شارك يومي',
  shareLink: 'مشاركة النص والرابط',
  sharePicture: 'مشاركة الصورة',
  savePicture: 'حفظ الصورة',
  pictureFailed: 'تعذّر رسم الصورة. ما زال النص والرابط يعملان.',
  leftOutOfLink: 'اللعبة التي لا يسعها رابط تُترك خارجه.',
  beatMyDay: 'هل تتفوّق على يومي؟',
  nickname: 'لقبك (اختياري)',
  club: 'النادي',
  tight: 'صارم',
  shifts,
  toBeat: (score) => `التحدي: ${number(score)}`,
  notFriendsRules: 'قواعد صديقك مختلفة',
  compared: {
    ahead: (score) => `تفوّقت على نتيجة صديقك (${number(score)})!`,
    level: (score) => `عادلت نتيجة صديقك (${number(score)}).`,
    behind: (score) => `نتيجة صديقك (${number(score)}) ما زالت الأفضل.`,
    youStopped: (score) => `لم تُكمل هذه التوزيعة، لذا تبقى نتيجة صديقك (${number(score)}) هي الأفضل.`,
    friendStopped: (_score) => 'لم يُكمل صديقك هذه التوزيعة، فلا نتيجة تتحداها.',
    otherRules: (_score) => 'لعب صديقك بقواعد أخرى، لذا لا تُقارَن النتيجتان.',
  },
  byShifts: {
    toBeat: (count) => `صديقك: ${shifts(count)}`,
    ahead: (count) => `تفوّقت على نتيجة صديقك (${shifts(count)})!`,
    level: (count) => `عادلت نتيجة صديقك (${shifts(count)}).`,
    behind: (count) => `حلّه صديقك (${shifts(count)}).`,
  },
};
