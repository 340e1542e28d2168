import type { twist as english } from '../en/twist.ts';
import { number } from '../language.ts';
import { pointsOblique, shifts } from './grammar.ts';

export const twist: typeof english = {
  names: {
    six: 'ست إزاحات',
    sets: 'أطقم فقط',
    rocks: 'صخور',
    three: 'ثلاث تشكيلات',
    rows: 'صفوف فقط',
    flush: 'فلاش فقط',
    thrift: 'توفير',
  },
  rules: {
    six: 'لديك ست إزاحات فقط، فأحسِن استعمالها.',
    sets: 'لا تُسجَّل إلا الأطقم: أوراق من رتبة واحدة.',
    rocks: 'عشرون صخرة لا تتحرك ولا تمنح نقاطًا.',
    three: 'تنتهي اللعبة بتشكيلتك الثالثة.',
    rows: 'الصفوف وحدها تُزاح، لا الأعمدة.',
    flush: 'لا تُسجَّل إلا سلسلة فيها ثلاث أوراق من نوع واحد.',
    thrift: 'كل إزاحة متبقية تمنحك 100 نقطة.',
  },

  about: (name) => `${name}: القاعدة وأهداف الميداليات`,
  budget: shifts,
  eachPays: (pay) => `كل إزاحة متبقية تمنحك ${pointsOblique(pay)}.`,
  everyDay: 'كل يوم',
  highestGold: 'الذهبي لا يتراكم: يُحسب أعلى ذهبي في التشكيلة فقط.',
  twoStandIns: 'في التشكيلة بديلان على الأكثر.',

  prompts: {
    sets: 'صِل طقمًا، أو أزِح خطًا.',
    flushes: 'صِل سلسلة فيها ثلاث من نوع واحد، أو أزِح خطًا.',
    rows: 'صِل سلسلة أو طقمًا، أو أزِح صفًا.',
    slideLine: 'لا شيء للتسجيل بعد. أزِح خطًا.',
    slideRow: 'لا شيء للتسجيل بعد. أزِح صفًا.',
    noShifts: 'نفدت الإزاحات، لكن ما زالت هناك تشكيلة.',
    lastMeld: 'تشكيلتك التالية تنهي اللعبة.',
    thrift: (pay, total) => `الإزاحة تكلّف ${number(pay)}. الإنهاء الآن يمنحك ${number(total)}.`,
  },
  slots: (banked, most) => `التشكيلات المسجّلة: ${number(banked)} من ${number(most)}.`,

  spendsGold: 'وهذا يستهلك ذهبيًا.',
  costsMore: (cost) => `الإزاحة تكلّف أكثر: ${number(cost)}.`,

  nothingInTwoShifts: 'لا شيء يُسجَّل في حدود إزاحتين.',
  nothingInLastShift: 'إزاحتك الأخيرة لا تصنع ما يُسجَّل.',
};
