import type { coach as english } from '../en/coach.ts';
import { number } from '../language.ts';
import { points } from './grammar.ts';

export const coach: typeof english = {
  coach: 'Treinador',
  moves: {
    closed: 'Compre do monte.',
    open: 'Pegue a carta do descarte.',
    drop: 'Desista.',
    discard: 'Descarte esta carta.',
    declare: 'Separe esta carta e bata.',
  },
  dropWhy: (expected) => `Continuar custaria cerca de ${points(expected)}.`,
  reasons: {
    wins: 'Ela completa a mão.',
    joker: 'Um curinga cabe em qualquer lugar.',
    melds: 'Ela entra em uma combinação:',
    replaces: 'Ela é mais útil que:',
    completes: 'Qualquer uma destas completa a mão:',
    betterChance: 'É a melhor chance.',
    leastNeeded: 'É a que menos faz falta.',
    allMelds: 'Todas as outras estão combinadas:',
  },
  lookFor: 'Procure:',
  looseWhy: (count) => `Não combina com nenhuma outra e vale ${points(count)}.`,
  saferWhy: (card, name) => `É mais seguro que descartar ${card}, pois ${name} pegou:`,
  adviceTaken: (count) => `Conselhos pedidos: ${number(count)}`,
  showMe: 'Mostrar',
  seen: 'Cartas vistas',
  places: {
    unseen: 'Não vista',
    inHand: 'Na sua mão',
    withOthers: 'Com adversários',
    gone: 'Descartada ou virada',
  },
  starter: 'Primeira do descarte',
  threw: 'Descartou',
  took: 'Pegou',
};
