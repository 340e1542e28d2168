import type { twist as english } from '../en/twist.ts';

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
};
