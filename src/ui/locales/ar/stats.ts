import type { stats as english } from '../en/stats.ts';
import { number } from '../language.ts';
import { days } from './grammar.ts';

export const stats: typeof english = {
  all: 'الكل',
  streak: 'المواظبة الحالية',
  bestStreak: 'أطول مواظبة',
  played: 'مرات اللعب',
  won: 'مرات الفوز',
  best: 'أفضل نتيجة',
  typical: 'النتيجة المعتادة',
  scores: 'النتائج',
  lastDays: days,
  chart: (lowest, highest) => `النتائج حسب اليوم، بين ${number(lowest)} و${number(highest)}.`,
  classic: 'كلاسيكي',
  typicalAccuracy: 'الدقة المعتادة (%)',
  fewerIsBetter: 'النقاط الأقل أفضل.',
  cleared: 'المحلولة',
  typicalOverPar: 'المعتاد فوق الأمثل',
  overPar: 'الإزاحات فوق الأمثل',
  overParChart: (lowest, highest) =>
    `الإزاحات فوق الأمثل حسب اليوم، بين ${number(lowest)} و${number(highest)}.`,
  clearedOnly: '0 هو الأمثل. لا تُحسب الألغاز التي استسلمت فيها.',
  medals: 'الميداليات',
  bestMelds: 'أفضل التشكيلات',
  nothingYet: 'ستظهر نتائجك اليومية هنا.',
};
