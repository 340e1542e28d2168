import type { shell as english } from '../en/shell.ts';
import { number } from '../language.ts';
import { leftToRight } from './grammar.ts';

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
  noSuchPage: 'الصفحة غير موجودة',
  noSuchPageWhy: 'هذا العنوان لا يؤدي إلى شيء في ShiftRummy. ربما كان ناقصًا.',
  noSuchDeal: 'التوزيعة غير موجودة',
  noSuchDealWhy: `معرّف التوزيعة تاريخ من ${leftToRight('2026-01-01')} فصاعدًا، أو حتى 24 رمزًا من ${leftToRight('a–z')} و${leftToRight('0–9')} والشرطة (-)، أولها حرف.`,
  notYet: 'لم توزَّع بعد',
  notYetWhy: 'تُفتح هذه التوزيعة في يومها.',
  noConnection: 'لا يوجد اتصال. لعبتك محفوظة، لكن هذا الجزء يحتاج إلى اتصال.',
  crashed: 'حدث خطأ',
  crashedWhy: 'ألعابك المحفوظة ما زالت هنا. أعد التحميل لتتابع.',
  reload: 'إعادة التحميل',
};
