import type { maze as english } from '../en/maze.ts';

export const maze: typeof english = {
  gates: 'Portes',
  gate: {
    open: (gate, key) => `Porte ${gate}, ouverte : ${key}`,
    next: (gate, key) => `Porte ${gate}, la prochaine : ${key}`,
    closed: (gate, key) => `Porte ${gate}, fermée : ${key}`,
  },
  keys: [
    'toute combinaison',
    'une série de trois ou plus',
    'une suite de quatre ou plus',
    'une combinaison avec étoile ou or',
    'une série de quatre ou plus',
    'une combinaison à 60 points ou plus',
  ],
  nextKey: (key) => `Clé suivante : ${key}.`,
  notTheKey: (key) => `Mauvaise clé. Il faut ${key}.`,
  keyTo: (gate) => `C’est la clé de la porte ${gate}.`,
  anywhere: (key) => `Tracez n’importe où : ${key}.`,
  walls: { L: 'mur à gauche', R: 'mur à droite', U: 'mur en haut', D: 'mur en bas' },
  closedGates: {
    L: (gate) => `porte ${gate} à gauche`,
    R: (gate) => `porte ${gate} à droite`,
    U: (gate) => `porte ${gate} en haut`,
    D: (gate) => `porte ${gate} en bas`,
  },
  walker: 'le pion est ici',
  walk: 'Guider le pion',
  walking: 'Guidez le pion au doigt ou aux flèches.',
  atGate: (gate) => `Le pion est à la porte ${gate}.`,
};
