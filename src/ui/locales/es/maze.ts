import type { maze as english } from '../en/maze.ts';

export const maze: typeof english = {
  gates: 'Puertas',
  gate: {
    open: (gate, key) => `Puerta ${gate}, abierta: ${key}`,
    next: (gate, key) => `Puerta ${gate}, la siguiente: ${key}`,
    closed: (gate, key) => `Puerta ${gate}, cerrada: ${key}`,
  },
  keys: [
    'cualquier combinación',
    'una serie de tres o más',
    'una escalera de cuatro o más',
    'una combinación con estrella u oro',
    'una serie de cuatro o más',
    'una combinación de 60 puntos o más',
  ],
  nextKey: (key) => `Siguiente llave: ${key}.`,
  notTheKey: (key) => `No es la llave. Hace falta ${key}.`,
  keyTo: (gate) => `Esta es la llave de la puerta ${gate}.`,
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
