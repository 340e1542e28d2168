import type { maze as english } from '../en/maze.ts';

export const maze: typeof english = {
  gates: 'Portões',
  gate: {
    open: (gate, key) => `Portão ${gate}, aberto: ${key}`,
    next: (gate, key) => `Portão ${gate}, o próximo: ${key}`,
    closed: (gate, key) => `Portão ${gate}, fechado: ${key}`,
  },
  keys: [
    'qualquer combinação',
    'três ou mais do mesmo valor',
    'uma sequência de quatro ou mais',
    'uma combinação com curinga',
    'quatro ou mais do mesmo valor',
    'uma combinação de 60 pontos ou mais',
  ],
  nextKey: (key) => `Próxima chave: ${key}.`,
  notTheKey: (key) => `Não é a chave. O portão pede ${key}.`,
  keyTo: (gate) => `Esta é a chave do portão ${gate}.`,
  anywhere: (key) => `Trace onde quiser ${key}.`,
  walls: { L: 'muro à esquerda', R: 'muro à direita', U: 'muro acima', D: 'muro abaixo' },
  closedGates: {
    L: (gate) => `portão ${gate} à esquerda`,
    R: (gate) => `portão ${gate} à direita`,
    U: (gate) => `portão ${gate} acima`,
    D: (gate) => `portão ${gate} abaixo`,
  },
  walker: 'o peão está aqui',
  walk: 'Guiar o peão',
  walking: 'Guie o peão com o dedo ou as setas.',
  atGate: (gate) => `O peão está no portão ${gate}.`,
};
