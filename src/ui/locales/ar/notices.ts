import type { notices as english } from '../en/notices.ts';

export const notices: typeof english = {
  unsaved: 'الحركات لا تُحفظ الآن.',
  setAside: 'عُزل سجل تعذّرت قراءته.',
  newDay: 'وصلت ألعاب يوم جديد.',
  update: 'التحديث جاهز.',
  applyUpdate: 'تحديث',
  stalled: 'التخزين لا يستجيب. الحركات لا تُحفظ الآن.',
  gaveWay: 'كانت لعبة أخرى محفوظة لهذه التوزيعة، فعُزلت حركاتك غير المحفوظة.',
};
