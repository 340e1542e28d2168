import type { twist as english } from '../en/twist.ts';
import { number } from '../language.ts';
import { shifts } from './grammar.ts';

export const twist: typeof english = {
  names: {
    six: 'Seis movimientos',
    sets: 'Solo series',
    rocks: 'Rocas',
    three: 'Tres combinaciones',
    rows: 'Solo filas',
    flush: 'Solo color',
    thrift: 'Ahorro',
  },
  rules: {
    six: 'Solo tienes seis movimientos. Aprovéchalos.',
    sets: 'Solo valen las series: cartas del mismo valor.',
    rocks: 'Veinte rocas que ni se mueven ni puntúan.',
    three: 'La partida acaba con tu tercera combinación.',
    rows: 'Solo se deslizan las filas, no las columnas.',
    flush: 'Solo valen escaleras con tres cartas de un palo.',
    thrift: 'Cada movimiento sin usar da 100.',
  },

  about: (name) => `${name}: regla y metas de las medallas`,
  budget: shifts,
  eachPays: (pay) => `Cada movimiento sin usar da ${number(pay)}.`,
  everyDay: 'Todos los días',
  highestGold: 'El oro no se acumula: solo cuenta el más alto de la combinación.',
  twoStandIns: 'Una combinación admite dos comodines como máximo.',

  prompts: {
    sets: 'Traza una serie o desliza una línea.',
    flushes: 'Traza una escalera con tres de un palo, o desliza.',
    rows: 'Traza una escalera o serie, o desliza una fila.',
    slideLine: 'Aún no hay nada que anotar. Desliza una línea.',
    slideRow: 'Aún no hay nada que anotar. Desliza una fila.',
    noShifts: 'Sin movimientos, pero aún queda una combinación.',
    lastMeld: 'Tu próxima combinación acaba la partida.',
    thrift: (pay, total) => `Mover cuesta ${number(pay)}. Si terminas ya, sumas ${number(total)}.`,
  },
  slots: (banked, most) => `Combinaciones anotadas: ${number(banked)} de ${number(most)}.`,

  spendsGold: 'Gasta oro.',
  costsMore: (cost) => `Mover cuesta más: ${number(cost)}.`,

  nothingInTwoShifts: 'Nada que anotar a dos movimientos o menos.',
  nothingInLastShift: 'Nada que anotar con tu último movimiento.',
};
