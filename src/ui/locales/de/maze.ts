import type { maze as english } from '../en/maze.ts';

export const maze: typeof english = {
  gates: 'Tore',
  gate: {
    open: (gate, key) => `Tor ${gate}, offen: ${key}`,
    next: (gate, key) => `Tor ${gate}, als Nächstes: ${key}`,
    closed: (gate, key) => `Tor ${gate}, geschlossen: ${key}`,
  },
  keys: [
    'beliebige Meldung',
    'Satz ab drei Karten',
    'Folge ab vier Karten',
    'Meldung über Stern oder Gold',
    'Satz ab vier Karten',
    'Meldung ab 60 Punkten',
  ],
  nextKey: (key) => `Nächster Schlüssel: ${key}.`,
  notTheKey: (key) => `Passt nicht. Das Tor verlangt: ${key}.`,
  keyTo: (gate) => `Das ist der Schlüssel zu Tor ${gate}.`,
  anywhere: (key) => `Verbinde irgendwo: ${key}.`,
  walls: { L: 'Mauer links', R: 'Mauer rechts', U: 'Mauer oben', D: 'Mauer unten' },
  closedGates: {
    L: (gate) => `Tor ${gate} links`,
    R: (gate) => `Tor ${gate} rechts`,
    U: (gate) => `Tor ${gate} oben`,
    D: (gate) => `Tor ${gate} unten`,
  },
  walker: 'Figur steht hier',
  walk: 'Figur führen',
  walking: 'Führe die Figur mit Finger oder Pfeiltasten.',
  atGate: (gate) => `Die Figur steht an Tor ${gate}.`,
};
