import type { tableResult as english } from '../en/table-result.ts';
import { isolated } from './grammar.ts';

export const tableResult: typeof english = {
  youWinDeal: 'فزت بالجولة!',
  winsDeal: (name) => `الجولة من نصيب ${isolated(name)}`,
  youWinMatch: 'فزت بالمباراة!',
  winsMatch: (name) => `المباراة من نصيب ${isolated(name)}`,
  endings: { 'deck-spent': 'نفد الورق', 'turn-limit': 'نفدت الأدوار' },
  reasons: {
    declared: 'إعلان',
    'last-in': 'آخر الباقين',
    counted: 'عدّ الأوراق',
    'first-drop': 'انسحاب مبكر',
    'middle-drop': 'انسحاب متأخر',
    invalid: 'إعلان خاطئ',
  },
  capped: 'لا تُحسب اليد بأكثر من 80.',
  scoresheet: 'جدول النقاط',
  deal: 'الجولة',
  total: 'المجموع',
  nextDeal: 'الجولة التالية',
  playAgain: 'العب مجددًا',
  replay: 'الإعادة',
  move: 'الحركة',
  previous: 'الحركة السابقة',
  next: 'الحركة التالية',
  asDealt: 'الأوراق كما وُزّعت.',
  cut: 'ورقة القطع',
  closedDeck: 'الكومة المغلقة، بدءًا بالورقة التالية',
  openPile: 'الكومة المكشوفة، بدءًا بالورقة العليا',
};
