import type { coach as english } from '../en/coach.ts';
import { number, plural } from '../language.ts';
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
  distance: (cards) =>
    plural(cards, {
      one: 'Assim a mão fica a # carta de bater.',
      other: 'Assim a mão fica a # cartas de bater.',
    }),
  completes: 'Cartas que completam a mão',
  helps: 'Cartas que ajudam',
  unseenCount: (count) => `Ainda não vistas: ${number(count)}`,
  collecting: (name) => `${name} joga a seguir e vem juntando:`,
  collectingNothing: (name) => `${name} joga a seguir e não tem cartas do descarte.`,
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
  reviewing: 'O treinador analisa as jogadas…',
  noSlips: 'O treinador não viu nenhuma jogada claramente melhor.',
  slips: 'O treinador viu jogadas claramente melhores aqui:',
  moveNumber: (move) => `Jogada ${number(move)}`,
};
