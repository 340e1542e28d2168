import type { limits as english } from '../en/limits.ts';
import { number } from '../language.ts';
import { times } from './grammar.ts';

export const limits: typeof english = {
  refusals: {
    'only-rows-slide': 'الصفوف وحدها تُزاح.',
    'only-sets-bank': 'لا تُسجَّل إلا الأطقم.',
    'only-flushes-bank': 'لا تُسجَّل إلا سلسلة فيها ثلاث أوراق من نوع واحد.',
  },
  rock: 'الصخرة لا تدخل في تشكيلة.',
  lengths: `النقاط: أربعة مربعات ${times(1.5)}، خمسة ${times(2)}، ستة فأكثر ${times(3)}.`,
  flush: `سلسلة فيها ثلاث أوراق من نوع واحد ${times(2)}.`,
  standIn: 'البديل يساوي 7.',
  mostStandIns: (count) => `أقصى عدد للبدائل في التشكيلة: ${number(count)}.`,
  highestGold: 'لا يُحتسب في التشكيلة إلا أعلى مربع ذهبي.',
  askLastMeld: 'هل تسجّل تشكيلتك الأخيرة؟',
  endsTheGame: 'بهذه التشكيلة تنتهي اللعبة.',
  bankAndFinish: 'تسجيل وإنهاء',
};
