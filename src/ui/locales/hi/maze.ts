import type { maze as english } from '../en/maze.ts';

export const maze: typeof english = {
  gates: 'गेट',
  gate: {
    open: (gate, key) => `गेट ${gate}, खुला: ${key}`,
    next: (gate, key) => `गेट ${gate}, अगला: ${key}`,
    closed: (gate, key) => `गेट ${gate}, बंद: ${key}`,
  },
  keys: [
    'कोई भी मेल्ड',
    'तीन या ज़्यादा का सेट',
    'चार या ज़्यादा का रन',
    'सितारे या सुनहरे खाने वाला मेल्ड',
    'चार या ज़्यादा का सेट',
    '60 या ज़्यादा पॉइंट का मेल्ड',
  ],
  nextKey: (key) => `अगली चाबी: ${key}।`,
  notTheKey: (key) => `यह चाबी नहीं। चाहिए: ${key}।`,
  keyTo: (gate) => `यह गेट ${gate} की चाबी है।`,
  anywhere: (key) => `कहीं भी जोड़ें: ${key}।`,
  walls: { L: 'बाएँ दीवार', R: 'दाएँ दीवार', U: 'ऊपर दीवार', D: 'नीचे दीवार' },
  closedGates: {
    L: (gate) => `बाएँ गेट ${gate}`,
    R: (gate) => `दाएँ गेट ${gate}`,
    U: (gate) => `ऊपर गेट ${gate}`,
    D: (gate) => `नीचे गेट ${gate}`,
  },
  walker: 'राही यहाँ है',
  walk: 'ख़ुद चलाएँ',
  walking: 'राही को छूकर या तीरों से चलाएँ।',
  atGate: (gate) => `राही गेट ${gate} पर है।`,
};
