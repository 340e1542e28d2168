import type { tableReplay as english } from '../en/table-replay.ts';
import { number } from '../language.ts';

export const tableReplay: typeof english = {
  everyHand: 'كل الأيدي مكشوفة',
  asDealt: 'الأوراق كما وُزّعت.',
  deckOrder: 'ترتيب الأوراق',
  closedDeck: 'الكومة المغلقة، بدءًا بالورقة التالية',
  openPile: 'الكومة المكشوفة، بدءًا بالورقة العليا',
  reviewing: 'المدرّب يراجع الأدوار…',
  slips: (count) =>
    count === 0 ? 'لم يجد المدرّب حركة أفضل.' : `الهفوات التي علّمها المدرّب: ${number(count)}.`,
  leavesTable:
    'يفتح هذا جولة تدريب بعيدًا عن الطاولة. قد ينتظرك الآخرون حتى تعود بزر الرجوع أو من الصفحة الرئيسية.',
  nextSlip: 'الهفوة التالية',
  instead: 'الأفضل:',
};
