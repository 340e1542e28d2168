import type { maze as english } from '../en/maze.ts';

export const maze: typeof english = {
  gates: 'البوابات',
  gate: {
    open: (gate, key) => `البوابة ${gate}، مفتوحة: ${key}`,
    next: (gate, key) => `البوابة ${gate}، التالية: ${key}`,
    closed: (gate, key) => `البوابة ${gate}، مغلقة: ${key}`,
  },
  keys: [
    'أي تشكيلة',
    'طقم من ثلاث فأكثر',
    'سلسلة من أربع فأكثر',
    'تشكيلة فيها نجمة أو ذهبي',
    'طقم من أربع فأكثر',
    'تشكيلة بقيمة 60 فأكثر',
  ],
  nextKey: (key) => `المفتاح التالي: ${key}.`,
  notTheKey: (key) => `ليس المفتاح. المطلوب: ${key}.`,
  keyTo: (gate) => `هذا مفتاح البوابة ${gate}.`,
  anywhere: (key) => `صِل في أي مكان: ${key}.`,
  walls: { L: 'جدار يسارًا', R: 'جدار يمينًا', U: 'جدار في الأعلى', D: 'جدار في الأسفل' },
  closedGates: {
    L: (gate) => `البوابة ${gate} يسارًا`,
    R: (gate) => `البوابة ${gate} يمينًا`,
    U: (gate) => `البوابة ${gate} في الأعلى`,
    D: (gate) => `البوابة ${gate} في الأسفل`,
  },
  walker: 'الرحّالة هنا',
  walk: 'سير يدوي',
  walking: 'قُد الرحّالة باللمس أو بمفاتيح الأسهم.',
  atGate: (gate) => `الرحّالة عند البوابة ${gate}.`,
};
