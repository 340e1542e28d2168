import type { result as english } from '../en/result.ts';
import { number, plural } from '../language.ts';
import { shifts } from './grammar.ts';

export const result: typeof english = {
  ask: { rummy: '¿Terminar ya?', twist: '¿Terminar ya?', maze: '¿Te rindes?', mini: '¿Te rindes?' },
  finishPays: (pay, total) =>
    pay === 0
      ? `Tu total será de ${number(total)}.`
      : `Los movimientos que te sobran dan ${number(pay)}, para un total de ${number(total)}.`,
  givingUpScores: 'Rendirse da 0 puntos.',
  stillThere: {
    rummy: 'Aún quedan combinaciones en el tablero.',
    twist: 'Aún quedan combinaciones en el tablero.',
    mini: 'Hay combinaciones en el tablero, aunque pueden ser un cebo.',
    maze: 'La siguiente llave ya está en el tablero.',
  },
  finished: 'Puntuación final',
  finishedTight: 'Puntuación final, Estricto',
  won: 'Saliste del laberinto en',
  gaveUp: 'Te rendiste',
  shifts,
  shiftsAndPar: (count, par) => `${shifts(count)}, par ${number(par)}`,
  shiftsAndBest: (count, best) => `${shifts(count)}, mejor marca ${number(best)}`,
  gatesOpened: (count) => `${number(count)} de 6 puertas`,
  cleared: 'Tablero resuelto',
  atPar: '¡En el par!',
  overPar: (count) => `${number(count)} sobre el par`,
  tilesMelded: (count, all) => `Fichas combinadas: ${number(count)} de ${number(all)}.`,
  banked: {
    run: 'Escalera anotada.',
    set: 'Serie anotada.',
  },
  melds: 'Combinaciones anotadas',
  unspent: (count) => `${shifts(count)} sin usar`,
  total: 'Total',
  playAgain: 'Repetir',
  practiceInHand: 'Práctica sin terminar',
  practiceInHandWhy: (moves) =>
    plural(moves, {
      one: 'Tu práctica de este reparto lleva # jugada. Si empiezas de nuevo, se borra.',
      other: 'Tu práctica de este reparto lleva # jugadas. Si empiezas de nuevo, se borra.',
    }),
  continuePractice: 'Seguir con ella',
  startAfresh: 'Empezar de nuevo',
  newDeal: 'Otro reparto',
};
