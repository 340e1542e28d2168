import type { review as english } from '../en/review.ts';
import { number } from '../language.ts';
import { shiftsOblique } from './grammar.ts';

export const review: typeof english = {
  back: 'رجوع',
  play: 'تشغيل',
  pause: 'إيقاف مؤقت',
  previous: 'الحركة السابقة',
  next: 'الحركة التالية',
  moves: 'الحركات',
  place: (move, count) => `الحركة ${number(move)} من ${number(count)}.`,
  start: 'بداية التوزيعة.',
  takeOver: 'العب من هنا',
  yourGame: 'لعبتك',
  betterLine: 'حل أفضل',
  lines: 'حلول أفضل للمشاهدة',
  missedMeld: (count, score) =>
    count === 0
      ? `كانت هنا تشكيلة جاهزة بقيمة ${number(score)}.`
      : `إزاحة واحدة هنا كانت تصنع تشكيلة بقيمة ${number(score)}.`,
  betterMeld: (count, score, instead) =>
    count === 0
      ? `توصيل آخر هنا كان يعطي ${number(score)} بدل ${number(instead)}.`
      : `إزاحة واحدة هنا كانت تعطي ${number(score)} بدل ${number(instead)}.`,
  missedWayOut: (count) =>
    count === 0
      ? 'كان يمكنك الخروج من هنا بلا إزاحة.'
      : `كان يمكنك الخروج من هنا بعد ${shiftsOblique(count)}.`,
  shorterWayOut: (count, instead) =>
    count === 0
      ? `كان يمكنك الخروج من هنا بلا إزاحة، لكنك استعملت ${shiftsOblique(instead)}.`
      : `كان يمكنك الخروج من هنا بعد ${shiftsOblique(count)} بدل ${number(instead)}.`,
  silverLine: 'حل الفضية: التفكير في إزاحة واحدة مقدمًا.',
  crownLine: 'حل التاج: أفضل ما لعبه الحاسوب.',
  parLine: 'حل أمثل: لا حل أقصر منه.',
  nothingMissed: 'لم يُعثر على حركة أفضل.',
  noSpoilers: 'تظهر الحلول الأفضل بعد أن تُنهي لعبة هذا اليوم.',
  unfinished: 'لا شيء للمراجعة بعد',
  unfinishedWhy: 'يمكن مراجعة اللعبة بعد انتهائها.',
  toGame: 'إلى اللعبة',
};
