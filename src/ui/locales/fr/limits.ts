import type { limits as english } from '../en/limits.ts';
import { plural } from '../language.ts';

export const limits: typeof english = {
  refusals: {
    'only-rows-slide': 'Seules les lignes se décalent.',
    'only-sets-bank': 'Seules les séries se posent.',
    'only-flushes-bank': 'Il faut une suite avec trois cartes d’une couleur.',
  },
  rock: 'Un rocher ne se combine pas.',
  lengths: 'Barème : quatre cases ×1,5, cinq ×2, six ou plus ×3.',
  flush: 'Suite avec trois cartes d’une couleur ×2.',
  standIn: 'Un joker vaut 7.',
  mostStandIns: (count) => plural(count, { one: '# joker au plus.', other: '# jokers au plus.' }),
  highestGold: 'Seul l’or le plus fort de la combinaison compte.',
  askLastMeld: 'Poser votre dernière combinaison ?',
  endsTheGame: 'Elle met fin à la partie.',
  bankAndFinish: 'Poser et terminer',
};
