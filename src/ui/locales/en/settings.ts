import { translated } from '../language.ts';

export const settings = {
  look: 'Look',
  feel: 'Feel',
  play: 'Play',
  language: 'Language',
  automatic: 'Automatic',
  theme: 'Theme',
  themes: { light: 'Light', dark: 'Dark' },
  switches: {
    fourColour: 'Four-colour deck',
    highContrast: 'High contrast',
    reduceMotion: 'Reduce motion',
    sound: 'Sound',
    haptics: 'Vibration',
    confirmDrags: 'Drags wait for the Bank button',
    assistance: 'Assistance at the table',
  },
  tableSpeed: 'Opponents’ speed',
  speeds: { slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' },
  tableRules: 'Daily table rules',
  rules: { classic: 'Classic: 1 sequence', club: 'Club: 2 sequences' },
  privacy: 'Everything stays on this device. There is no account and no tracking.',
};

export const settingsWords = translated('settings', settings);
