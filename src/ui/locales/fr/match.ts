import type { match as english } from '../en/match.ts';
import { number } from '../language.ts';
import { points } from './grammar.ts';

export const match: typeof english = {
  play: 'Jouer',
  opponent: 'Adversaire',
  more: 'Plus',
  seats: 'Places',
  person: 'Personne',
  seatName: (seat) => `Nom à la place ${number(seat)}`,
  seatKind: (seat) => `Qui joue à la place ${number(seat)}`,
  removeSeat: (seat) => `Retirer la place ${number(seat)}`,
  addSeat: 'Ajouter une place',
  sharing:
    'Les joueurs se partagent cet appareil. Chaque main reste cachée jusqu’à ce que son joueur la demande.',
  rules: 'Règles',
  rulesWhy: {
    classic: 'On déclare avec une suite franche.',
    club: 'Deux jeux. On déclare avec deux suites, dont une franche.',
  },
  format: 'Match',
  dealsWhy: 'Le total le plus bas gagne.',
  poolWhy: (limit) => `À ${points(limit)}, vous quittez le match. Le dernier en lice gagne.`,
  rejoining: 'Retour en jeu',
  rejoiningWhy:
    'Une personne éliminée peut revenir une fois, s’il reste deux joueurs et qu’aucun n’approche de la limite.',
  rematch: 'Revanche',
};
