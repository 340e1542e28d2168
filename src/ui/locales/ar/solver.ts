import type { solver as english } from '../en/solver.ts';
import { number } from '../language.ts';
import { points, shifts } from './grammar.ts';

export const solver: typeof english = {
  findingTargets: 'جارٍ حساب الميداليات…',
  findingHint: 'جارٍ البحث عن تلميح…',
  findingMoments: 'جارٍ البحث عن حلول أفضل…',
  stopped: 'أُوقف البحث.',
  failed: 'تعذّر البحث.',
  tryAgain: 'حاول مجددًا',
  targets: 'أهداف الميداليات',
  target: {
    rummy: (medal, score) => `${medal}: ${number(score)} فأكثر`,
    maze: (medal, count) => `${medal}: ${shifts(count)} على الأكثر`,
  },
  reached: 'تحقّق',
  noMedal: 'لا ميدالية هذه المرة',
  shortBy: {
    rummy: (count) => `بينك وبين الميدالية التالية ${points(count)}.`,
    maze: (count) => `بينك وبين الميدالية التالية ${shifts(count)}.`,
  },
  matchedSolver: 'عادلت الحاسوب.',
  beatSolver: 'تفوّقت على الحاسوب!',
  hintsUsed: (count) => `التلميحات: ${number(count)}`,
  lookHere: {
    run: (score) => `ابحث هنا عن سلسلة بقيمة ${number(score)}.`,
    set: (score) => `ابحث هنا عن طقم بقيمة ${number(score)}.`,
  },
  lookForKey: 'ابحث هنا عن المفتاح التالي.',
  slideThis: (shift) => `أزِح ${shift}.`,
  traceThis: 'صِل هذه الأوراق.',
  tellMore: 'المزيد',
  noHint: { rummy: 'لا تشكيلة في حدود إزاحتين.', maze: 'لم يُعثر على مخرج من هنا.' },
  review: 'مراجعة',
  silverLine: 'حل الفضية',
  crownLine: 'حل التاج',
};
