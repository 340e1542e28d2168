import type { Messages } from '../language.ts';

export const app: Pick<Messages, 'settings' | 'notices' | 'install'> = {
  settings: {
    look: 'Apparence',
    feel: 'Effets',
    play: 'Jeu',
    language: 'Langue',
    automatic: 'Automatique',
    theme: 'Thème',
    themes: { light: 'Clair', dark: 'Sombre' },
    switches: {
      fourColour: 'Cartes en quatre couleurs',
      highContrast: 'Contraste élevé',
      reduceMotion: 'Moins d’animations',
      sound: 'Son',
      haptics: 'Vibrations',
      confirmDrags: 'Confirmer chaque tracé avec Poser',
      assistance: 'Aide à la table',
    },
    tableSpeed: 'Rythme des adversaires',
    speeds: { slow: 'Lent', normal: 'Normal', fast: 'Rapide', instant: 'Immédiat' },
    privacy: 'Tout reste sur cet appareil. Ni compte ni pistage.',
  },

  notices: {
    unsaved: 'Les coups ne sont pas enregistrés.',
    setAside: 'Une donnée illisible a été écartée.',
    newDay: 'Les nouveaux jeux du jour sont là.',
    update: 'Une mise à jour est prête.',
    applyUpdate: 'Installer',
  },

  install: {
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
  },
};
