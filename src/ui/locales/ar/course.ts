import type { course as english } from '../en/course.ts';
import { number } from '../language.ts';

export const course: typeof english = {
  title: 'الدورة',
  startHere: 'ابدأ من هنا',
  startHereWhy: 'تعلّم باللعب. اللغز الأول يستغرق ثوانيَ.',
  carryOn: 'تابع الدورة',
  progress: (cleared, all) => `حللت ${number(cleared)} من ${number(all)}`,
  complete: 'حللت الدورة كلها!',
  puzzle: (puzzle) => `اللغز ${number(puzzle)}`,
  endless: 'تدريب بلا نهاية',
  chapters: {
    tracing: 'وصل الأوراق',
    'one-shift': 'إزاحة واحدة',
    wrapping: 'الالتفاف',
    'star-and-ace': '★ والآس',
    hopping: 'القفز فوق المقفل',
    'several-shifts': 'عدة إزاحات',
  },
  ideas: {
    tracing: 'صِل الأوراق المتجاورة في سلاسل وأطقم.',
    'one-shift': 'أزِح خطًا لتنقل ورقة إلى مكانها.',
    wrapping: 'ما يخرج من طرف يعود من الآخر.',
    'star-and-ace': 'تحلّ ★ محل ورقة. والآس أدنى الأوراق أو أعلاها.',
    hopping: 'سجّل أولًا، فتقفز بقية الأوراق فوق المسجَّل.',
    'several-shifts': 'خطّط لإزاحتين أو ثلاث.',
  },
};
