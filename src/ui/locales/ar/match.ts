import type { match as english } from '../en/match.ts';
import { number } from '../language.ts';
import { pointsOblique } from './grammar.ts';

export const match: typeof english = {
  play: 'العب',
  opponent: 'الخصم',
  more: 'المزيد',
  seats: 'المقاعد',
  person: 'شخص',
  seatName: (seat) => `الاسم في المقعد ${number(seat)}`,
  seatKind: (seat) => `من يلعب في المقعد ${number(seat)}`,
  removeSeat: (seat) => `إزالة المقعد ${number(seat)}`,
  addSeat: 'إضافة مقعد',
  sharing: 'يتشارك اللاعبون هذا الجهاز، وتبقى كل يد مغطاة حتى يطلبها صاحبها.',
  rules: 'القواعد',
  rulesWhy: { classic: 'الإعلان بسلسلة نقية واحدة.', club: 'رزمتان. الإعلان بسلسلتين، إحداهما نقية.' },
  format: 'المباراة',
  dealsWhy: 'يفوز صاحب أقل مجموع.',
  poolWhy: (limit) => `من يبلغ ${pointsOblique(limit)} يخرج، ويفوز آخر الباقين.`,
  rejoining: 'العودة بعد الخروج',
  rejoiningWhy: 'لمن يخرج أن يعود مرة واحدة، ما دام في اللعب اثنان على الأقل ولم يقترب أحد من الحد.',
  rematch: 'مباراة أخرى',
};
