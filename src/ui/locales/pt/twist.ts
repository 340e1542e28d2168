import type { twist as english } from '../en/twist.ts';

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
};
