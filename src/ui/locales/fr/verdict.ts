import type { verdict as english } from '../en/verdict.ts';
import { number } from '../language.ts';
import { points } from './grammar.ts';

export const verdict: typeof english = {
  title: 'Le verdict du coach',
  judging: 'Le coach pèse chaque coup…',
  noDecision: 'La donne a pris fin sans aucun coup à juger.',
  accuracy: 'Précision',
  noMedal: 'Pas de médaille',
  forfeits: {
    drop: 'Passer n’en rapporte aucune.',
    invalid: 'Aucune après une fausse déclaration.',
    'one-turn': 'Un seul tour, c’est trop peu pour juger.',
  },
  next: {
    bronze: (accuracy) => `Le bronze dès ${accuracy}`,
    silver: (accuracy) => `L’argent dès ${accuracy}`,
    gold: (accuracy) => `L’or dès ${accuracy}`,
    crown: (accuracy) => `La couronne à ${accuracy}`,
  },
  asTheCoach: 'Aussi bien que le coach.',
  explained:
    'Après la donne, le coach pèse chaque carte tirée ou jetée d’après ce que vous pouviez voir. La médaille suit cette précision, que vous gagniez ou non.',
  dropWarning: 'Une donne passée ne rapporte pas de médaille.',

  noSlip: 'Aucune erreur en tirant ni en jetant.',
  fairDrop: 'Continuer ne semblait pas moins cher.',
  worstSlip: (lost) => `Pire erreur : environ ${points(lost)}`,
  played: 'Coup joué',
  coach: 'Coup du coach',
  moves: { closed: 'Pioche', open: 'Défausse', drop: 'Passer', discard: 'Jeter', declare: 'Déclarer' },

  inYourSeat: 'Les robots à votre place, même donne',
  inSeatOf: (name) => `Les robots à la place de ${name}, même donne`,
  declaredOnTurn: (turn) => `Déclare au tour ${number(turn)}`,
  forOtherPeople: 'Le robot moyen a joué pour les autres personnes.',
};
