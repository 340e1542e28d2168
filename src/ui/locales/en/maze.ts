import { translated } from '../language.ts';

export const maze = {
  gates: 'Gates',
  gate: {
    open: (gate: number, key: string) => `Gate ${gate}, open: ${key}`,
    next: (gate: number, key: string) => `Gate ${gate}, next: ${key}`,
    closed: (gate: number, key: string) => `Gate ${gate}, closed: ${key}`,
  },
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
