import type { tableResult as english } from '../en/table-result.ts';
import { pointsOblique } from './grammar.ts';

export const tableResult: typeof english = {
  youWinDeal: 'فزت بالجولة!',
  winsDeal: (name) => `الجولة من نصيب ${name}`,
  youWinMatch: 'فزت بالمباراة!',
  winsMatch: (name) => `المباراة من نصيب ${name}`,
  dealOver: 'انتهت الجولة',
  endings: { 'deck-spent': 'نفد الورق', 'turn-limit': 'نفدت الأدوار' },
  reasons: {
    declared: 'إعلان',
    'last-in': 'آخر الباقين',
    counted: 'عدّ الأوراق',
    'first-drop': 'انسحاب مبكر',
    'middle-drop': 'انسحاب متأخر',
    invalid: 'إعلان خاطئ',
  },
  declaredAfterInvalid: 'أنهى الجولةَ بعد ذلك إعلانٌ صحيح، لكن تبقى عقوبة 80 نقطة.',
  lastInAfterInvalid: 'آخر الباقين، لكن تبقى عقوبة 80 نقطة.',
  capped: 'لا تُحسب اليد بأكثر من 80.',
  rejoinTerms: (total) =>
    `لمن خرج للتو أن يعود مرة واحدة برصيد ${pointsOblique(total)}. ينتهي العرض مع التوزيع التالي.`,
  rejoin: 'العودة إلى اللعب',
  rejoinAs: (name) => `العودة إلى اللعب: ${name}`,
  mayRejoin: (name) => `في انتظار قرار ${name}.`,
  scoresheet: 'جدول النقاط',
  deal: 'الجولة',
  total: 'المجموع',
  nextDeal: 'الجولة التالية',
  playAgain: 'العب مجددًا',
  replay: 'الإعادة',
  friend: 'الصديق',
};
