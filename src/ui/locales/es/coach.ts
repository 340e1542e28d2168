import type { coach as english } from '../en/coach.ts';
import { number, plural } from '../language.ts';
import { points } from './grammar.ts';

export const coach: typeof english = {
  coach: 'Entrenador',
  moves: {
    closed: 'Roba del mazo.',
    open: 'Toma la carta del pozo.',
    drop: 'Retírate.',
    discard: 'Tira esta carta.',
    declare: 'Aparta esta carta y declara.',
  },
  dropWhy: (expected) => `Seguir costaría alrededor de ${points(expected)}.`,
  distance: (cards) =>
    plural(cards, {
      one: 'Así la mano queda a # carta de declarar.',
      other: 'Así la mano queda a # cartas de declarar.',
    }),
  completes: 'Cartas que completan la mano',
  helps: 'Cartas que la mejoran',
  unseenCount: (count) => `Aún sin ver: ${number(count)}`,
  collecting: (name) => `Después juega ${name}, que viene juntando:`,
  collectingNothing: (name) => `Después juega ${name}, que no tiene cartas del pozo.`,
  adviceTaken: (count) => `Consejos pedidos: ${number(count)}`,
  showMe: 'Muéstrame',
  seen: 'Cartas vistas',
  places: {
    unseen: 'Sin ver',
    inHand: 'En tu mano',
    withOthers: 'En manos rivales',
    gone: 'Tirada o cortada',
  },
  starter: 'Primera del pozo',
  threw: 'Tiradas',
  took: 'Tomadas',
  reviewing: 'El entrenador repasa los turnos…',
  noSlips: 'El entrenador no vio ninguna jugada claramente mejor.',
  slips: 'El entrenador vio jugadas claramente mejores aquí:',
  moveNumber: (move) => `Jugada ${number(move)}`,
};
