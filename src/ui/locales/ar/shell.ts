import type { shell as english } from '../en/shell.ts';
import { number } from '../language.ts';

export const shell: typeof english = {
  games: { mini: 'ميني', twist: 'تويست', rummy: 'رامي', maze: 'المتاهة', table: 'طاولة 13 ورقة' },
  home: 'الرئيسية',
  close: 'إغلاق',
  cancel: 'إلغاء',
  settings: 'الإعدادات',
  howToPlay: 'طريقة اللعب',
  practice: 'تدريب',
  late: 'متأخر',
  dayNumber: (day) => `رقم ${number(day)}`,
  todaysGames: 'ألعاب اليوم',
  caughtUp: 'تمت المزامنة مع لعبتك المحفوظة.',
  noConnection: 'لا يوجد اتصال. لعبتك محفوظة، لكن هذا الجزء يحتاج إلى اتصال.',
  crashed: 'حدث خطأ',
  crashedWhy: 'ألعابك المحفوظة ما زالت هنا. أعد التحميل لتتابع.',
  reload: 'إعادة التحميل',
};
