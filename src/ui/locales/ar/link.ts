import type { link as english } from '../en/link.ts';

export const link: typeof english = {
  pasteHere: 'الصق الرابط أو الرسالة كلها',
  open: 'فتح',
  title: 'لعبة صديق',
  accept: 'العب هذه التوزيعة',
  watch: 'شاهد الإعادة',
  spoiler: 'هذا سيكشف لك التوزيعة',
  spoilerWhy: 'لم تُنهِ لعبة هذا اليوم بعد.',
  otherOpponent: 'الخصم في هذه اللعبة لم يلعب كما سيلعب خصمك.',
  faults: {
    'no-link': 'ليس في هذا النص لعبة مشارَكة.',
    'cut-off': 'هذا الرابط ناقص. انسخه كاملًا، أو اطلبه مجددًا.',
    altered: 'هذا الرابط معدَّل. اطلبه مجددًا.',
    newer: 'هذا الرابط يحتاج إلى إصدار أحدث من ShiftRummy. حدّث ثم حاول مجددًا.',
    'too-long': 'هذا أطول من أن يكون رابطًا.',
  },
};
