import type { verdict as english } from '../en/verdict.ts';
import { number } from '../language.ts';
import { points } from './grammar.ts';

export const verdict: typeof english = {
  title: 'El veredicto del entrenador',
  judging: 'El entrenador sopesa cada jugada…',
  noDecision: 'La ronda acabó sin ninguna jugada que valorar.',
  accuracy: 'Precisión',
  noMedal: 'Sin medalla',
  forfeits: {
    drop: 'No la hay si te retiras.',
    invalid: 'No la hay tras una declaración nula.',
    'one-turn': 'Un solo turno no basta para juzgar.',
  },
  next: {
    bronze: (accuracy) => `Bronce desde el ${accuracy}`,
    silver: (accuracy) => `Plata desde el ${accuracy}`,
    gold: (accuracy) => `Oro desde el ${accuracy}`,
    crown: (accuracy) => `La corona con el ${accuracy}`,
  },
  asTheCoach: 'A la altura del entrenador.',
  explained:
    'Tras la ronda, el entrenador valora cada robo y cada descarte según lo que podías ver. La medalla depende de esa precisión, ganes o pierdas.',
  dropWarning: 'Si te retiras, la ronda no da medalla.',

  noSlip: 'Ningún fallo al robar ni al tirar.',
  fairDrop: 'Seguir no parecía más barato.',
  worstSlip: (lost) => `Peor fallo: cerca de ${points(lost)}`,
  played: 'Jugada',
  coach: 'El entrenador',
  moves: { closed: 'Mazo', open: 'Pozo', drop: 'Retirarse', discard: 'Tirar', declare: 'Declarar' },

  inYourSeat: 'Los bots en tu asiento, mismo reparto',
  inSeatOf: (name) => `Los bots en el asiento de ${name}, mismo reparto`,
  declaredOnTurn: (turn) => `Declaró en el turno ${number(turn)}`,
  forOtherPeople: 'El bot medio jugó por las demás personas.',
};
