import { translated } from '../language.ts';

export const maze = {
  gates: 'Gates',
  gate: {
    open: (gate: number, key: string) => `Gate ${gate}, open: ${key}`,
    next: (gate: number, key: string) => `Gate ${gate}, next: ${key}`,
    closed: (gate: number, key: string) => `Gate ${gate}, closed: ${key}`,
  },
  /** By gate. Each follows a colon. */
  keys: [
    'any meld',
    'a set of three or more',
    'a run of four or more',
    'a meld across a star or gold',
    'a set of four or more',
    'a meld worth 60 or more',
  ] as [string, string, string, string, string, string],
  nextKey: (key: string) => `Next key: ${key}.`,
  notTheKey: (key: string) => `Not the key. This gate needs: ${key}.`,
  keyTo: (gate: number) => `This is the key to gate ${gate}.`,
  anywhere: (key: string) => `Trace anywhere: ${key}.`,
  walls: { L: 'wall left', R: 'wall right', U: 'wall above', D: 'wall below' },
  closedGates: {
    L: (gate: number) => `gate ${gate} left`,
    R: (gate: number) => `gate ${gate} right`,
    U: (gate: number) => `gate ${gate} above`,
    D: (gate: number) => `gate ${gate} below`,
  },
  walker: 'walker here',
  walk: 'Walk by hand',
  walking: 'Lead the walker by touch or arrow keys.',
  atGate: (gate: number) => `The walker is at gate ${gate}.`,
};

export const mazeWords = translated('maze', maze);
