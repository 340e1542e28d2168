import { type Messages, number } from '../language.ts';
import { leftToRight, points, shifts, shiftsOblique } from './grammar.ts';

export const solver: Pick<Messages, 'solver' | 'review' | 'medals' | 'learn'> = {
  solver: {
    findingTargets: 'جارٍ حساب الميداليات…',
    findingHint: 'جارٍ البحث عن تلميح…',
    findingMoments: 'جارٍ البحث عن حلول أفضل…',
    stopped: 'أُوقف البحث.',
    failed: 'تعذّر البحث.',
    tryAgain: 'حاول مجددًا',
    targets: 'أهداف الميداليات',
    target: {
      rummy: (medal, score) => `${medal}: ${number(score)} فأكثر`,
      maze: (medal, count) => `${medal}: ${shifts(count)} على الأكثر`,
    },
    reached: 'تحقّق',
    noMedal: 'لا ميدالية هذه المرة',
    shortBy: {
      rummy: (count) => `بينك وبين الميدالية التالية ${points(count)}.`,
      maze: (count) => `بينك وبين الميدالية التالية ${shifts(count)}.`,
    },
    matchedSolver: 'عادلت الحاسوب.',
    beatSolver: 'تفوّقت على الحاسوب!',
    hintsUsed: (count) => `التلميحات: ${number(count)}`,
    lookHere: {
      run: (score) => `ابحث هنا عن سلسلة بقيمة ${number(score)}.`,
      set: (score) => `ابحث هنا عن طقم بقيمة ${number(score)}.`,
    },
    lookForKey: 'ابحث هنا عن المفتاح التالي.',
    slideThis: (shift) => `أزِح ${shift}.`,
    traceThis: 'صِل هذه الأوراق.',
    tellMore: 'المزيد',
    noHint: { rummy: 'لا تشكيلة في حدود إزاحتين.', maze: 'لم يُعثر على مخرج من هنا.' },
    review: 'مراجعة',
    silverLine: 'حل الفضية',
    crownLine: 'حل التاج',
  },
  review: {
    back: 'رجوع',
    play: 'تشغيل',
    pause: 'إيقاف مؤقت',
    previous: 'الحركة السابقة',
    next: 'الحركة التالية',
    moves: 'الحركات',
    place: (move, count) => `الحركة ${number(move)} من ${number(count)}.`,
    start: 'بداية التوزيعة.',
    takeOver: 'العب من هنا',
    yourGame: 'لعبتك',
    betterLine: 'حل أفضل',
    lines: 'حلول أفضل للمشاهدة',
    missedMeld: (count, score) =>
      count === 0
        ? `كانت هنا تشكيلة جاهزة بقيمة ${number(score)}.`
        : `إزاحة واحدة هنا كانت تصنع تشكيلة بقيمة ${number(score)}.`,
    betterMeld: (count, score, instead) =>
      count === 0
        ? `توصيل آخر هنا كان يعطي ${number(score)} بدل ${number(instead)}.`
        : `إزاحة واحدة هنا كانت تعطي ${number(score)} بدل ${number(instead)}.`,
    missedWayOut: (count) =>
      count === 0
        ? 'كان يمكنك الخروج من هنا بلا إزاحة.'
        : `كان يمكنك الخروج من هنا بعد ${shiftsOblique(count)}.`,
    shorterWayOut: (count, instead) =>
      `كان يمكنك الخروج من هنا بعد ${shiftsOblique(count)} بدل ${number(instead)}.`,
    silverLine: 'حل الفضية: التفكير في إزاحة واحدة مقدمًا.',
    crownLine: 'حل التاج: أفضل ما لعبه الحاسوب.',
    nothingMissed: 'لم يُعثر على حركة أفضل.',
    noSpoilers: 'تظهر الحلول الأفضل بعد أن تُنهي لعبة هذا اليوم.',
    unfinished: 'لا شيء للمراجعة بعد',
    unfinishedWhy: 'يمكن مراجعة اللعبة بعد انتهائها.',
    toGame: 'إلى اللعبة',
  },
  medals: { bronze: 'ميدالية برونزية', silver: 'ميدالية فضية', gold: 'ميدالية ذهبية', crown: 'التاج' },
  learn: {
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
      declare: 'أعلن لتفوز.',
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
  },
};
