import type { backup as english } from '../en/backup.ts';
import { number } from '../language.ts';

export const backup: typeof english = {
  why: 'ألعابك محفوظة على هذا الجهاز وحده، وملف واحد يسعها كلها.',
  export: 'تصدير نسخة احتياطية',
  exportFailed: 'تعذّرت قراءة التخزين، فلا شيء لتصديره.',
  importWhy: 'الاستيراد يضيف إلى الموجود هنا، ولا ضرر من تكراره.',
  import: 'استيراد نسخة احتياطية',
  checking: 'جارٍ فحص كل لعبة…',
  imported: (results, unfinished) =>
    `تم الاستيراد. نتائج جديدة: ${number(results)}. ألعاب جديدة لم تكتمل: ${number(unfinished)}.`,
  aside: (count) => `السجلات المعزولة: ${number(count)}. تشملها النسخ الاحتياطية.`,
  faults: {
    'too-large': 'هذا الملف يتجاوز 50 ميغابايت، وهو أكبر من أن يكون نسخة احتياطية.',
    'not-json': 'هذا الملف ناقص أو تالف أو ليس بصيغة JSON.',
    'not-a-backup': 'هذا الملف ليس نسخة احتياطية من ShiftRummy.',
    newer: 'هذه النسخة تحتاج إلى إصدار أحدث من ShiftRummy. حدّث ثم حاول مجددًا.',
    altered: 'عُدّلت هذه النسخة بعد تصديرها.',
    'bad-field': 'هذه النسخة تالفة هنا:',
    'bad-game': 'تتعذّر إعادة هذه اللعبة من النسخة:',
    failed: 'تعذّر الاستيراد. ربما امتلأ الجهاز.',
  },
  unchanged: 'لم يتغيّر شيء.',
};
