import type { tableResult as english } from '../en/table-result.ts';
import { points } from './grammar.ts';

export const tableResult: typeof english = {
  youWinDeal: 'Vous gagnez la donne !',
  winsDeal: (name) => `${name} gagne la donne`,
  youWinMatch: 'Vous gagnez le match !',
  winsMatch: (name) => `${name} gagne le match`,
  dealOver: 'La donne est terminée',
  endings: { 'deck-spent': 'La pioche est épuisée', 'turn-limit': 'Les tours sont épuisés' },
  reasons: {
    declared: 'Déclaration',
    'last-in': 'Plus d’adversaire',
    counted: 'Cartes comptées',
    'first-drop': 'Passe d’entrée',
    'middle-drop': 'Passe en cours',
    invalid: 'Fausse déclaration',
  },
  declaredAfterInvalid: 'Une déclaration valable a ensuite mis fin à la donne, mais les 80 points restent.',
  lastInAfterInvalid: 'Plus d’adversaire, mais les 80 points restent.',
  capped: 'Une main compte 80 au plus.',
  rejoinTerms: (total) =>
    `Qui vient de sortir peut revenir une fois, avec ${points(total)}. L’offre prend fin à la prochaine donne.`,
  rejoin: 'Revenir en jeu',
  rejoinAs: (name) => `Revenir en jeu : ${name}`,
  mayRejoin: (name) => `${name} n’a pas encore décidé.`,
  scoresheet: 'Feuille de marque',
  deal: 'Donne',
  total: 'Total',
  nextDeal: 'Donne suivante',
  playAgain: 'Rejouer',
  replay: 'Revoir',
  friend: 'Ami',
};
