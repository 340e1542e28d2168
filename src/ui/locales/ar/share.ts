import type { share as english } from '../en/share.ts';
import { number } from '../language.ts';
import { shifts } from './grammar.ts';

export const share: typeof english = {
  share: 'مشاركة',
  copied: 'تم النسخ',
  copyThis: 'انسخ هذا النص',
  tight: 'صارم',
  shifts,
  toBeat: (score) => `التحدي: ${number(score)}`,
  ahead: (score) => `تفوّقت على نتيجة صديقك (${number(score)})!`,
  level: (score) => `عادلت نتيجة صديقك (${number(score)}).`,
  behind: (score) => `نتيجة صديقك (${number(score)}) ما زالت الأفضل.`,
};
