import { translated } from '../language.ts';

export const twist = {
names: {
six: 'Six shifts',
sets: 'Sets only',
rocks: 'Rocks',
three: 'Three melds',
rows: 'Rows only',
flush: 'Flushes only',
thrift: 'Thrift',
},
rules: {
six: 'You have just six shifts. Make each one count.',
sets: 'Only sets bank: cards of one rank.',
rocks: 'Twenty rocks never move, and never score.',
three: 'The game ends with your third meld.',
rows: 'Only rows slide. Columns do not.',
flush: 'Only runs with three cards of one suit bank.',
thrift: 'Each shift that you do not spend pays 100.',
},
};

export const twistWords = translated('twist', twist);
