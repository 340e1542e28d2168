import type { verdict as english } from '../en/verdict.ts';
import { number } from '../language.ts';
import { pointsOblique } from './grammar.ts';

export const verdict: typeof english = {
  title: 'حكم المدرّب',
  judging: 'المدرّب يزن كل حركة…',
  noDecision: 'انتهت الجولة قبل أي حركة يمكن تقييمها.',
  accuracy: 'الدقة',
  noMedal: 'لا ميدالية',
  forfeits: {
    drop: 'لا ميدالية لمن انسحب.',
    invalid: 'لا ميدالية مع إعلان خاطئ.',
    'one-turn': 'دور واحد لا يكفي للحكم.',
  },
  next: {
    bronze: (accuracy) => `البرونزية من ${accuracy}`,
    silver: (accuracy) => `الفضية من ${accuracy}`,
    gold: (accuracy) => `الذهبية من ${accuracy}`,
    crown: (accuracy) => `التاج عند ${accuracy}`,
  },
  asTheCoach: 'بمستوى المدرّب.',
  explained: 'بعد الجولة يزن المدرّب كل سحب ورمي بحسب ما كنت تراه. وتتبع الميدالية هذه الدقة، فزت أم خسرت.',
  dropWarning: 'الجولة التي تنسحب منها لا تنال ميدالية.',

  noSlip: 'لا هفوة في السحب ولا في الرمي.',
  fairDrop: 'لم يبدُ الاستمرار أقل كلفة.',
  worstSlip: (lost) => `أسوأ هفوة: نحو ${pointsOblique(lost)}`,
  played: 'ما لُعب',
  coach: 'حركة المدرّب',
  moves: {
    closed: 'الكومة المغلقة',
    open: 'الورقة المكشوفة',
    drop: 'انسحاب',
    discard: 'رمي',
    declare: 'إعلان',
  },

  inYourSeat: 'الروبوتات في مقعدك، بالخلطة نفسها',
  inSeatOf: (name) => `الروبوتات في مقعد ${name}، بالخلطة نفسها`,
  declaredOnTurn: (turn) => `أعلن في الدور ${number(turn)}`,
  forOtherPeople: 'لعب الروبوت المتوسط مكان الأشخاص الآخرين.',
};
