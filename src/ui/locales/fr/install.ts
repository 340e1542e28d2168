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
  kept: 'Ce navigateur s’est engagé à conserver vos parties.',
  notKept: 'Ce navigateur peut effacer vos parties si la place manque. Gardez une sauvegarde.',
  remindAt: 'Un rappel chaque jour à',
  addToCalendar: 'Ajouter à l’agenda',
  event: 'Jouer au ShiftRummy du jour',
};
