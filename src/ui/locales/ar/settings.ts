import type { settings as english } from '../en/settings.ts';

export const settings: typeof english = {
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
  tableRules: 'قواعد الطاولة اليومية',
  rules: { classic: 'كلاسيكي: سلسلة', club: 'النادي: سلسلتان' },
  privacy: 'كل شيء يبقى على هذا الجهاز. لا حساب ولا تتبّع.',
};
