import type { shell as english } from '../en/shell.ts';
import { number } from '../language.ts';

export const shell: typeof english = {
  games: { mini: 'Mini', twist: 'Variante', rummy: 'Rami', maze: 'Labyrinthe', table: '13 cartes' },
  home: 'Accueil',
  close: 'Fermer',
  cancel: 'Annuler',
  settings: 'Réglages',
  howToPlay: 'Comment jouer',
  practice: 'Jeu libre',
  late: 'En retard',
  dayNumber: (day) => `Nº ${number(day)}`,
  todaysGames: 'Jeux du jour',
  caughtUp: 'À jour avec la partie enregistrée.',
  noConnection: 'Pas de connexion. Votre partie est conservée, mais la suite a besoin du réseau.',
  crashed: 'Un problème est survenu',
  crashedWhy: 'Vos parties enregistrées sont toujours là. Rechargez pour continuer.',
  reload: 'Recharger',
};
