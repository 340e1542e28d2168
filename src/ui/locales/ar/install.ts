import type { install as english } from '../en/install.ts';

export const install: typeof english = {
  why: 'بعد التثبيت، يُفتح ShiftRummy من الشاشة الرئيسية ويعمل دون إنترنت.',
  installed: 'تم تثبيت ShiftRummy.',
  useMenu: 'ابحث في قائمة المتصفح عن «تثبيت» أو «إضافة إلى الشاشة الرئيسية».',
  steps: { share: 'اضغط «مشاركة».', add: 'اختر «إضافة إلى الشاشة الرئيسية».', open: 'افتحه من أيقونته.' },
  safariWarning:
    'على iPhone وiPad، قد يمحو Safari ألعابك بعد أسبوع من الغياب، والتطبيق المثبّت يبدأ فارغًا. صدّر نسخة احتياطية أولًا، ثم استوردها في التطبيق.',
  kept: 'تعهّد هذا المتصفح بالاحتفاظ بألعابك.',
  notKept: 'قد يمحو هذا المتصفح ألعابك إذا ضاقت المساحة. احتفظ بنسخة احتياطية.',
  remindAt: 'ذكّرني كل يوم الساعة',
  addToCalendar: 'إضافة إلى التقويم',
  event: 'العب ShiftRummy اليوم',
};
