import type { deadEnd as english } from '../en/dead-end.ts';
import { leftToRight } from './grammar.ts';

export const deadEnd: typeof english = {
  noSuchPage: 'الصفحة غير موجودة',
  noSuchPageWhy: 'هذا العنوان لا يؤدي إلى شيء في ShiftRummy. ربما كان ناقصًا.',
  noSuchDeal: 'التوزيعة غير موجودة',
  noSuchDealWhy: `معرّف التوزيعة تاريخ من ${leftToRight('2026-01-01')} فصاعدًا، أو حتى 24 رمزًا من ${leftToRight('a–z')} و${leftToRight('0–9')} والشرطة (-)، أولها حرف.`,
  notYet: 'لم توزَّع بعد',
  notYetWhy: 'تُفتح هذه التوزيعة في يومها.',
};
