import type { coach as english } from '../en/coach.ts';
import { number } from '../language.ts';
import { cards, isolated, pointsOblique } from './grammar.ts';

export const coach: typeof english = {
  coach: 'المدرّب',
  moves: {
    closed: 'اسحب من الكومة المغلقة.',
    open: 'خذ الورقة المكشوفة.',
    drop: 'انسحب.',
    discard: 'ارمِ هذه الورقة.',
    declare: 'ضع هذه الورقة جانبًا وأعلن.',
  },
  dropWhy: (expected) => `الاستمرار سيكلّفك نحو ${pointsOblique(expected)}.`,
  distance: (count) => `عندها يبقى بينك وبين الإعلان ${cards(count)}.`,
  completes: 'أوراق تُكمل يدك',
  helps: 'أوراق تقرّبك من الإعلان',
  unseenCount: (count) => `لم تظهر بعد: ${number(count)}`,
  collecting: (name) => `التالي دور ${isolated(name)}. الأوراق المأخوذة:`,
  collectingNothing: (name) => `التالي دور ${isolated(name)}، بلا أوراق من الكومة المكشوفة.`,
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
