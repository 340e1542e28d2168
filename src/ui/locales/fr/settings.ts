import type { settings as english } from '../en/settings.ts';

export const settings: typeof english = {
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
  tableRules: 'Règles de la table du jour',
  rules: { classic: 'Classique : 1 suite', club: 'Club : 2 suites' },
  privacy: 'Tout reste sur cet appareil. Ni compte ni pistage.',
};
