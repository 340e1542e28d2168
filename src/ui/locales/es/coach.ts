import type { coach as english } from '../en/coach.ts';
import { number } from '../language.ts';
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
  reasons: {
    wins: 'Completa la mano.',
    joker: 'Un comodín encaja en cualquier sitio.',
    melds: 'Entra en una combinación:',
    replaces: 'Sirve más que:',
    completes: 'Cualquiera de estas completa la mano:',
    betterChance: 'Es la mejor opción.',
    leastNeeded: 'Es la que menos falta hace.',
    allMelds: 'Todas las demás están combinadas:',
  },
  lookFor: 'Busca:',
  looseWhy: (count) => `No liga con ninguna otra y cuenta ${points(count)}.`,
  saferWhy: (card, name) => `Es más segura que tirar ${card}, porque ${name} tomó:`,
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
};
