import type { coach as english } from '../en/coach.ts';
import { number } from '../language.ts';
import { cards, pointsOblique } from './grammar.ts';

export const coach: typeof english = {
  coach: 'المدرّب',
  moves: {
    closed: 'اسحب من الكومة المغلقة.',
    open: 'خذ الورقة المكشوفة.',
    drop: 'انسحب.',
    discard: 'ارمِ هذه الورقة.',
    declare: 'ضع هذه الورقة جانبًا وأعلن.',
  },
  dropWhy: (expected) => `الاستمرار سيكلّف نحو ${pointsOblique(expected)}.`,
  distance: (count) => `عندها يبقى حتى الإعلان ${cards(count)}.`,
  completes: 'أوراق تُكمل اليد',
  helps: 'أوراق تقرّب اليد من الإعلان',
  unseenCount: (count) => `لم تظهر بعد: ${number(count)}`,
  collecting: (name) => `التالي دور ${name}. الأوراق المأخوذة:`,
  collectingNothing: (name) => `التالي دور ${name}، بلا أوراق من الكومة المكشوفة.`,
  adviceTaken: (count) => `الاستشارات: ${number(count)}`,
  showMe: 'أرني',
  seen: 'ما ظهر من الورق',
  places: { unseen: 'لم تظهر', inHand: 'في يدك', withOthers: 'أخذها غيرك', gone: 'رُميت أو قُطعت' },
  starter: 'أول ورقة مكشوفة',
  threw: 'المرمي',
  took: 'المأخوذ',
  reviewing: 'المدرّب يراجع الأدوار…',
  noSlips: 'لم يجد المدرّب حركة أفضل بوضوح.',
  slips: 'وجد المدرّب هنا حركات أفضل بوضوح:',
  moveNumber: (move) => `الحركة ${number(move)}`,
};
