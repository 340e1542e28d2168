import type { settings as english } from '../en/settings.ts';

export const settings: typeof english = {
  look: 'Aparência',
  feel: 'Efeitos',
  play: 'Jogo',
  language: 'Idioma',
  automatic: 'Automático',
  theme: 'Tema',
  themes: { light: 'Claro', dark: 'Escuro' },
  switches: {
    fourColour: 'Baralho de quatro cores',
    highContrast: 'Alto contraste',
    reduceMotion: 'Menos animações',
    sound: 'Som',
    haptics: 'Vibração',
    confirmDrags: 'Confirmar cada traço com Marcar',
    assistance: 'Ajuda na mesa',
  },
  tableSpeed: 'Ritmo dos adversários',
  speeds: { slow: 'Lento', normal: 'Normal', fast: 'Rápido', instant: 'Imediato' },
  tableRules: 'Regras da mesa diária',
  rules: { classic: 'Clássicas: 1 sequência', club: 'Clube: 2 sequências' },
  privacy: 'Tudo fica neste aparelho. Sem conta e sem rastreamento.',
};
