import type { maze as english } from '../en/maze.ts';

export const maze: typeof english = {
  gates: 'Puertas',
  gate: {
    open: (gate, key) => `Puerta ${gate}, abierta: ${key}`,
    next: (gate, key) => `Puerta ${gate}, la siguiente: ${key}`,
    closed: (gate, key) => `Puerta ${gate}, cerrada: ${key}`,
  },
  anywhere: (key) => `Traza donde quieras ${key}.`,
  walls: { L: 'muro a la izquierda', R: 'muro a la derecha', U: 'muro arriba', D: 'muro abajo' },
  closedGates: {
    L: (gate) => `puerta ${gate} a la izquierda`,
    R: (gate) => `puerta ${gate} a la derecha`,
    U: (gate) => `puerta ${gate} arriba`,
    D: (gate) => `puerta ${gate} abajo`,
  },
  walker: 'el peón está aquí',
  walk: 'Guiar al peón',
  walking: 'Guía al peón con el dedo o las flechas.',
  atGate: (gate) => `El peón está en la puerta ${gate}.`,
};
