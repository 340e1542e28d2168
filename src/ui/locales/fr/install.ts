import type { install as english } from '../en/install.ts';

export const install: typeof english = {
  why: 'Une fois installé, ShiftRummy s’ouvre depuis l’écran d’accueil et fonctionne hors ligne.',
  installed: 'ShiftRummy est installé.',
  useMenu: 'Cherchez Installer ou Ajouter à l’écran d’accueil dans le menu du navigateur.',
  steps: {
    share: 'Touchez Partager.',
    add: 'Choisissez Sur l’écran d’accueil.',
    open: 'Ouvrez-le par son icône.',
  },
  safariWarning:
    'Sur iPhone et iPad, Safari peut effacer vos parties après une semaine d’absence, et l’app installée démarre vide. Exportez d’abord une sauvegarde, puis importez-la dans l’app.',
  inAppWarning:
    'Les parties jouées ici restent dans cette app. Utilisez son menu pour ouvrir ShiftRummy dans votre navigateur.',
  needsHttps:
    'À cette adresse, ShiftRummy a besoin d’une connexion. Pour l’installer et jouer hors ligne, ouvrez-le depuis une adresse commençant par https://.',
  needsBrowser:
    'Ici, ShiftRummy ne peut ni s’installer ni fonctionner hors ligne. Ouvrez-le dans une fenêtre ordinaire de votre navigateur.',
  kept: 'Ce navigateur s’est engagé à conserver vos parties.',
  notKept: 'Ce navigateur peut effacer vos parties si la place manque. Gardez une sauvegarde.',
  remindAt: 'Un rappel chaque jour à',
  addToCalendar: 'Ajouter à l’agenda',
  openTheFile:
    'Un petit fichier sera enregistré. Ouvrez-le avec votre agenda, ou importez-le dans celui-ci, pour ajouter le rappel.',
  event: 'Jouer au ShiftRummy du jour',
};
