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
    anyWin: (medal) => `${medal}: أي عدد من الإزاحات`,
    score: (medal, score) => `${medal}: ${number(score)} فأكثر`,
    shifts: (medal, count) => `${medal}: ${shifts(count)} على الأكثر`,
  },
  reached: 'تحقّق',
  noMedal: 'لا ميدالية هذه المرة',
  shortBy: {
    score: (count) => `بينك وبين الميدالية التالية ${points(count)}.`,
    shifts: (count) => `بينك وبين الميدالية التالية ${shifts(count)}.`,
  },
  matchedSolver: 'عادلت الحاسوب.',
  cannotBeBeaten: 'لا يمكن بأقل من ذلك.',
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
  noMeldInTwoShifts: 'لا تشكيلة في حدود إزاحتين.',
  noMeldInLastShift: 'إزاحتك الأخيرة لا تصنع تشكيلة.',
  belongTogether: 'الأوراق ذات العلامة نفسها تجتمع معًا.',
  noClearingFound: 'لم يُعثر على حل، وقد يكون هناك واحد.',
  noWayOutFound: 'لم يُعثر على مخرج، وقد يكون هناك واحد.',
  review: 'مراجعة',
  silverLine: 'حل الفضية',
  parLine: 'حل أمثل',
  crownLine: 'حل التاج',
};
