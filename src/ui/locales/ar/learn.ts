import type { learn as english } from '../en/learn.ts';
import { number } from '../language.ts';
import { leftToRight } from './grammar.ts';

export const learn: typeof english = {
  title: (game) => `تعلّم: ${game}`,
  progress: (step, steps) => `الخطوة ${number(step)} من ${number(steps)}.`,
  notThat: 'لم يحن دور هذا بعد.',
  ready: 'أنت جاهز',
  play: 'العب لعبة اليوم',
  skip: 'تخطَّ إلى لعبة اليوم',
  captions: {
    trace: 'مرّر إصبعك على ثلاث رتب متتالية لتسجّل سلسلة.',
    rubOut: 'الرتب المتساوية طقم. ارجع بإصبعك لتمسح الخطأ.',
    shift: 'السهم يزيح خطه كله.',
    standIn: 'البديل يحل محل أي ورقة، إلا في الطرفين.',
    lock: 'الأوراق المسجّلة تُقفل، وغيرها يقفز فوقها.',
    flush: 'ثلاث من نوع واحد تضاعف السلسلة، وكذلك الذهبي.',
    price: 'أنهِ متى شئت. كل إزاحة توفّرها تمنحك 8.',
    gate: 'أي سلسلة أو طقم، في أي مكان، يفتح البوابة الأولى.',
    wall: 'التوصيل لا يعبر الجدار. جرّب!',
    under: 'أزِح الخط: الأوراق تنزلق تحت الجدران.',
    cost: 'كل إزاحة تكلّف 15، فاقتصد فيها.',
    draw: 'ابدأ كل دور بسحب ورقة.',
    group: 'رتّب أوراقك في أطقم وسلاسل.',
    joker: 'كل ورقة من رتبة القطع جوكر يسدّ أي فراغ.',
    discard: 'أنهِ كل دور برمي ورقة.',
    pure: 'تلزمك سلسلة نقية: نوع واحد، بلا جوكر.',
    aside: 'اكتملت التشكيلات! ضع الورقة الزائدة جانبًا.',
    declare: (button) => `اضغط «${button}» لتفوز.`,
  },
  directions: {
    trace: (squares) => `اختر ${squares}، ثم «تسجيل» (المفتاح B).`,
    rubOut: (square) => `اختر ${leftToRight(square)} لمسحه، ثم «تسجيل» (المفتاح B).`,
    bump: (squares) => `اختر ${squares}.`,
    shift: (arrow) => `اختر السهم «${arrow}».`,
    confirm: (button) => `اختر «${button}»، ثم أكّد.`,
    closed: 'اختر الكومة المغلقة.',
    open: 'اختر الكومة المكشوفة.',
    group: (card, group) => `اختر ${card}، ثم عنوان المجموعة ${number(group)} (السهم لأعلى أو لأسفل).`,
    discard: (card) => `اختر ${card}، ثم «رمي».`,
    aside: (card) => `اختر ${card}، ثم «إعلان».`,
  },
};
