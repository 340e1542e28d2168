import type { twist as english } from '../en/twist.ts';
import { number } from '../language.ts';
import { shifts } from './grammar.ts';

export const twist: typeof english = {
  names: {
    six: 'Six décalages',
    sets: 'Séries seules',
    rocks: 'Rochers',
    three: 'Trois combinaisons',
    rows: 'Lignes seules',
    flush: 'Couleur exigée',
    thrift: 'Épargne',
  },
  rules: {
    six: 'Six décalages seulement : chacun compte.',
    sets: 'Seules les séries se posent : une même valeur.',
    rocks: 'Vingt rochers, immobiles et sans valeur.',
    three: 'La partie finit à la troisième combinaison.',
    rows: 'Seules les lignes se décalent, pas les colonnes.',
    flush: 'Il faut une suite avec trois cartes d’une couleur.',
    thrift: 'Chaque décalage restant rapporte 100.',
  },

  about: (name) => `${name} : règle et seuils des médailles`,
  budget: shifts,
  eachPays: (pay) => `Chaque décalage restant rapporte ${number(pay)}.`,
  everyDay: 'Tous les jours',
  highestGold: 'L’or ne se cumule pas : seul le plus fort de la combinaison compte.',
  twoStandIns: 'Une combinaison admet deux jokers au plus.',

  prompts: {
    sets: 'Tracez une série, ou décalez.',
    flushes: 'Tracez une suite avec trois d’une couleur, ou décalez.',
    rows: 'Tracez une suite ou une série, ou décalez une ligne.',
    slideLine: 'Rien à poser pour l’instant. Décalez une rangée.',
    slideRow: 'Rien à poser pour l’instant. Décalez une ligne.',
    noShifts: 'Plus de décalage, mais il reste une combinaison.',
    lastMeld: 'La prochaine combinaison termine la partie.',
    thrift: (pay, total) => `Décaler coûte ${number(pay)}. Terminer ici donne ${number(total)}.`,
  },
  slots: (banked, most) => `Combinaisons posées : ${number(banked)} sur ${number(most)}.`,

  spendsGold: 'Elle dépense de l’or.',
  costsMore: (cost) => `Décaler coûte plus : ${number(cost)}.`,

  nothingInTwoShifts: 'Rien à poser à deux décalages ou moins.',
  nothingInLastShift: 'Rien à poser avec votre dernier décalage.',
};
