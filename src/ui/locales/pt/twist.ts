import type { twist as english } from '../en/twist.ts';
import { number } from '../language.ts';
import { shifts } from './grammar.ts';

export const twist: typeof english = {
  names: {
    six: 'Seis movimentos',
    sets: 'Só trincas',
    rocks: 'Rochas',
    three: 'Três combinações',
    rows: 'Só linhas',
    flush: 'Mesmo naipe',
    thrift: 'Poupança',
  },
  rules: {
    six: 'São só seis movimentos. Aproveite cada um.',
    sets: 'Só valem trincas: cartas do mesmo valor.',
    rocks: 'Vinte rochas que não se movem nem pontuam.',
    three: 'O jogo acaba na terceira combinação.',
    rows: 'Só as linhas deslizam; as colunas, não.',
    flush: 'Só valem sequências com três cartas de um naipe.',
    thrift: 'Cada movimento de sobra rende 100.',
  },

  about: (name) => `${name}: regra e metas das medalhas`,
  budget: shifts,
  eachPays: (pay) => `Cada movimento de sobra rende ${number(pay)}.`,
  everyDay: 'Todos os dias',
  highestGold: 'O ouro não acumula: só conta o maior da combinação.',
  twoStandIns: 'Uma combinação aceita no máximo dois curingas.',

  prompts: {
    sets: 'Trace uma trinca ou deslize.',
    flushes: 'Trace uma sequência com três de um naipe, ou deslize.',
    rows: 'Trace uma sequência ou trinca, ou deslize uma linha.',
    slideLine: 'Nada a marcar ainda. Deslize uma fileira.',
    slideRow: 'Nada a marcar ainda. Deslize uma linha.',
    noShifts: 'Sem movimentos, mas ainda há uma combinação.',
    lastMeld: 'A próxima combinação encerra o jogo.',
    thrift: (pay, total) => `Mover custa ${number(pay)}. Terminar agora dá ${number(total)}.`,
  },
  slots: (banked, most) => `Combinações marcadas: ${number(banked)} de ${number(most)}.`,

  spendsGold: 'Ela gasta ouro.',
  costsMore: (cost) => `Mover custa mais: ${number(cost)}.`,

  nothingInTwoShifts: 'Nada a marcar a até dois movimentos.',
  nothingInLastShift: 'Nada a marcar com o seu último movimento.',
};
