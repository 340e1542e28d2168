import type { Messages } from '../language.ts';

export const app: Pick<Messages, 'settings' | 'notices' | 'install'> = {
  settings: {
    look: 'المظهر',
    feel: 'الصوت والحركة',
    play: 'اللعب',
    language: 'اللغة',
    automatic: 'تلقائي',
    theme: 'السمة',
    themes: { light: 'فاتحة', dark: 'داكنة' },
    switches: {
      fourColour: 'ورق بأربعة ألوان',
      highContrast: 'تباين عالٍ',
      reduceMotion: 'تقليل الحركة',
      sound: 'الصوت',
      haptics: 'الاهتزاز',
      confirmDrags: 'تأكيد التوصيل بزر «تسجيل»',
      assistance: 'المساعدة على الطاولة',
    },
    tableSpeed: 'سرعة الخصوم',
    speeds: { slow: 'بطيئة', normal: 'عادية', fast: 'سريعة', instant: 'فورية' },
    privacy: 'كل شيء يبقى على هذا الجهاز. لا حساب ولا تتبّع.',
  },
  notices: {
    unsaved: 'الحركات لا تُحفظ الآن.',
    setAside: 'عُزل سجل تعذّرت قراءته.',
    newDay: 'وصلت ألعاب يوم جديد.',
    update: 'التحديث جاهز.',
    applyUpdate: 'تحديث',
  },
  install: {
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
  },
};
