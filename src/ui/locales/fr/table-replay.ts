import type { tableReplay as english } from '../en/table-replay.ts';
import { plural } from '../language.ts';

export const tableReplay: typeof english = {
  everyHand: 'Toutes les mains, faces visibles',
  asDealt: 'Les cartes à la distribution.',
  deckOrder: 'Ordre des cartes',
  closedDeck: 'Pioche, prochaine carte en tête',
  openPile: 'Défausse, carte du dessus en tête',
  reviewing: 'Le coach examine les tours…',
  slips: (count) =>
    count === 0
      ? 'Le coach n’a pas vu de meilleur coup.'
      : plural(count, { one: 'Le coach a relevé # erreur.', other: 'Le coach a relevé # erreurs.' }),
  leavesTable:
    'Une donne d’entraînement va s’ouvrir, hors de la table. Les autres devront peut-être attendre que vous reveniez, par Retour ou depuis l’accueil.',
  nextSlip: 'Erreur suivante',
  instead: 'Mieux :',
};
