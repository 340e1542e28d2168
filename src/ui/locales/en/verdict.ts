import { number, translated } from '../language.ts';
import { points } from './grammar.ts';

export const verdict = {
  title: 'The coach’s verdict',
  judging: 'The coach is weighing each move…',
  noDecision: 'The deal ended before there was a move to judge.',
  accuracy: 'Accuracy',
  noMedal: 'No medal',
  forfeits: {
    drop: 'A dropped deal earns none.',
    invalid: 'An invalid declaration earns none.',
    'one-turn': 'One turn is too little to judge.',
  },
  /** Each is given the accuracy that the medal takes. */
  next: {
    bronze: (accuracy: string) => `Bronze from ${accuracy}`,
    silver: (accuracy: string) => `Silver from ${accuracy}`,
    gold: (accuracy: string) => `Gold from ${accuracy}`,
    crown: (accuracy: string) => `The crown at ${accuracy}`,
  },
  asTheCoach: 'As good as the coach.',
  explained:
    'After a deal the coach weighs each draw and discard by what you could see. The medal follows that accuracy, whether you won or lost.',
  dropWarning: 'A dropped deal earns no medal.',

  noSlip: 'No slip in drawing or discarding.',
  fairDrop: 'Playing on looked no cheaper.',
  worstSlip: (lost: number) => `Worst slip: about ${points(lost)}`,
  played: 'Played',
  coach: 'Coach’s move',
  moves: { closed: 'Closed deck', open: 'Open card', drop: 'Drop', discard: 'Discard', declare: 'Declare' },

  inYourSeat: 'The bots in your seat, same shuffle',
  inSeatOf: (name: string) => `The bots in ${name}’s seat, same shuffle`,
  declaredOnTurn: (turn: number) => `Declared on turn ${number(turn)}`,
  forOtherPeople: 'The medium bot played for the other people.',
};

export const verdictWords = translated('verdict', verdict);
