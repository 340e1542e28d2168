import type { settings as english } from '../en/settings.ts';

export const settings: typeof english = {
  look: 'Aussehen',
  feel: 'Effekte',
  play: 'Spiel',
  language: 'Sprache',
  automatic: 'Automatisch',
  theme: 'Design',
  themes: { light: 'Hell', dark: 'Dunkel' },
  switches: {
    fourColour: 'Vierfarbiges Blatt',
    highContrast: 'Hoher Kontrast',
    reduceMotion: 'Weniger Bewegung',
    sound: 'Ton',
    haptics: 'Vibration',
    confirmDrags: 'Jede Spur mit „Melden“ bestätigen',
    assistance: 'Hilfe am Tisch',
  },
  tableSpeed: 'Tempo der Gegner',
  speeds: { slow: 'Ruhig', normal: 'Normal', fast: 'Schnell', instant: 'Sofort' },
  tableRules: 'Regeln am Tagestisch',
  rules: { classic: 'Klassisch: 1 Folge', club: 'Club: 2 Folgen' },
  privacy: 'Alles bleibt auf diesem Gerät. Kein Konto, kein Tracking.',
};
