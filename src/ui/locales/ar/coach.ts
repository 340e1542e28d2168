import type { coach as english } from '../en/coach.ts';
import { number } from '../language.ts';
import { points, pointsOblique } from './grammar.ts';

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
  reasons: {
    wins: 'إنها تُكمل اليد.',
    joker: 'الجوكر يصلح في كل مكان.',
    melds: 'إنها تدخل في تشكيلة:',
    replaces: 'إنها أنفع من:',
    completes: 'أيٌّ من هذه يُكمل اليد:',
    betterChance: 'فرصتها أفضل.',
    leastNeeded: 'إنها أقل ما تحتاجه اليد.',
    allMelds: 'الباقي كله في تشكيلات:',
  },
  lookFor: 'ابحث عن:',
  looseWhy: (count) => `لا تناسب أي ورقة أخرى، وقيمتها ${points(count)}.`,
  saferWhy: (card, name) => `إنها أسلم من ${card}، فمن أوراق ${name}:`,
  adviceTaken: (count) => `الاستشارات: ${number(count)}`,
  showMe: 'أرني',
  seen: 'ما ظهر من الورق',
  places: { unseen: 'لم تظهر', inHand: 'في يدك', withOthers: 'أخذها غيرك', gone: 'رُميت أو قُطعت' },
  starter: 'أول ورقة مكشوفة',
  threw: 'المرمي',
  took: 'المأخوذ',
};
