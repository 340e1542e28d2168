import type { home as english } from '../en/home.ts';
import { number } from '../language.ts';
import { days, games, points } from './grammar.ts';

export const home: typeof english = {
  taglines: {
    rummy: 'أربعون إزاحة. سجّل ما استطعت.',
    maze: 'ست بوابات بأقل الإزاحات.',
    table: 'اسحب، ارمِ، أعلن.',
  },
  streak: (count) => `المواظبة: ${days(count)}`,
  noStreak: 'لا مواظبة بعد',
  nextDeal: (time) => `التوزيعة التالية بعد ${time}`,
  play: 'العب',
  resume: 'تابع',
  learn: 'تعلّم',
  rules: 'القواعد',
  match: 'مباراة',
  gaveUp: 'استسلام',
  won: 'فوز',
  points,
  unfinished: 'ألعاب لم تكتمل',
  showAll: (count) => `عرض الكل (${number(count)})`,
  statistics: 'الإحصاءات',
  archive: 'الأرشيف',
  openLink: 'فتح رابط',
  backup: 'نسخ احتياطي',
  install: 'تثبيت',
  reminder: 'تذكير',
  earlier: 'الشهر السابق',
  later: 'الشهر التالي',
  month: 'الشهر',
  finishedOnDay: (count) => `اكتملت ${games(count)}`,
  streakDay: 'يوم مواظبة',
  lateWhy: 'اليوم الذي يُلعب متأخرًا يُحفظ وتوضع عليه علامة، لكنه لا يصل مواظبةً انقطعت.',
};
