import type { verdict as english } from '../en/verdict.ts';
import { number } from '../language.ts';
import { points } from './grammar.ts';

export const verdict: typeof english = {
  title: 'Das Urteil des Trainers',
  judging: 'Der Trainer wägt jeden Zug ab …',
  noDecision: 'Die Runde endete, bevor es einen Zug zu bewerten gab.',
  accuracy: 'Genauigkeit',
  noMedal: 'Keine Medaille',
  forfeits: {
    drop: 'Wer passt, bekommt keine.',
    invalid: 'Nicht nach einer falschen Ansage.',
    'one-turn': 'Ein Zug reicht für kein Urteil.',
  },
  next: {
    bronze: (accuracy) => `Bronze ab ${accuracy}`,
    silver: (accuracy) => `Silber ab ${accuracy}`,
    gold: (accuracy) => `Gold ab ${accuracy}`,
    crown: (accuracy) => `Die Krone bei ${accuracy}`,
  },
  asTheCoach: 'So gut wie der Trainer.',
  explained:
    'Nach einer Runde bewertet der Trainer jedes Ziehen und Abwerfen danach, was du sehen konntest. Die Medaille folgt dieser Genauigkeit, ob du gewinnst oder verlierst.',
  dropWarning: 'Wer passt, bekommt keine Medaille.',

  noSlip: 'Kein Fehler beim Ziehen oder Abwerfen.',
  fairDrop: 'Weiterspielen sah nicht billiger aus.',
  worstSlip: (lost) => `Größter Fehler: etwa ${points(lost)}`,
  played: 'Gespielt',
  coach: 'Zug des Trainers',
  moves: { closed: 'Stapel', open: 'Ablage', drop: 'Passen', discard: 'Abwerfen', declare: 'Ansagen' },

  inYourSeat: 'Die Bots auf deinem Platz, gleiche Karten',
  inSeatOf: (name) => `Die Bots auf dem Platz von ${name}, gleiche Karten`,
  declaredOnTurn: (turn) => `Ansage in Zug ${number(turn)}`,
  forOtherPeople: 'Für die anderen Personen spielte der mittlere Bot.',
};
