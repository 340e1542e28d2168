import type { result as english } from '../en/result.ts';
import { number } from '../language.ts';
import { pointsOblique, shifts } from './grammar.ts';

export const result: typeof english = {
  ask: { rummy: 'هل تُنهي الآن؟', twist: 'هل تُنهي الآن؟', maze: 'هل تستسلم؟', mini: 'هل تستسلم؟' },
  finishPays: (pay, total) =>
    pay === 0
      ? `سيكون مجموعك ${number(total)}.`
      : `إزاحاتك المتبقية تمنحك ${pointsOblique(pay)}، فيصبح المجموع ${number(total)}.`,
  givingUpScores: 'نتيجة الاستسلام 0.',
  stillThere: {
    rummy: 'ما زالت على اللوحة تشكيلات جاهزة.',
    twist: 'ما زالت على اللوحة تشكيلات جاهزة.',
    mini: 'على اللوحة تشكيلات جاهزة، لكنها قد تكون طُعمًا.',
    maze: 'المفتاح التالي موجود على اللوحة الآن.',
  },
  finished: 'النتيجة النهائية',
  finishedTight: 'النتيجة النهائية، صارم',
  won: 'خرجت من المتاهة!',
  gaveUp: 'استسلمت',
  shifts,
  shiftsAndPar: (count, par) => `${shifts(count)}، الأمثل ${number(par)}`,
  shiftsAndBest: (count, best) => `${shifts(count)}، أفضل المعروف ${number(best)}`,
  gatesOpened: (count) => `${number(count)} من 6 بوابات`,
  cleared: 'أكملت اللوحة',
  atPar: 'الحل الأمثل!',
  overPar: (count) => `${number(count)} فوق الأمثل`,
  tilesMelded: (count, all) => `الأوراق المسجّلة: ${number(count)} من ${number(all)}.`,
  banked: {
    run: 'سُجّلت سلسلة.',
    set: 'سُجّل طقم.',
  },
  melds: 'التشكيلات المسجّلة',
  unspent: (count) => `المتبقي: ${shifts(count)}`,
  total: 'المجموع',
  playAgain: 'العب مجددًا',
  practiceInHand: 'تدريب لم يكتمل',
  practiceInHandWhy: (moves) =>
    `لديك تدريب على هذه التوزيعة، وعدد حركاته ${number(moves)}. البدء من جديد يمحوه.`,
  continuePractice: 'تابِعه',
  startAfresh: 'ابدأ من جديد',
  newDeal: 'توزيعة جديدة',
};
