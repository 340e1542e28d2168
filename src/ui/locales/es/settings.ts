import type { settings as english } from '../en/settings.ts';

export const settings: typeof english = {
  look: 'Aspecto',
  feel: 'Efectos',
  play: 'Juego',
  language: 'Idioma',
  automatic: 'Automático',
  theme: 'Tema',
  themes: { light: 'Claro', dark: 'Oscuro' },
  switches: {
    fourColour: 'Baraja de cuatro colores',
    highContrast: 'Alto contraste',
    reduceMotion: 'Menos animaciones',
    sound: 'Sonido',
    haptics: 'Vibración',
    confirmDrags: 'Confirmar cada trazo con Anotar',
    assistance: 'Ayuda en la mesa',
  },
  tableSpeed: 'Ritmo de los rivales',
  speeds: { slow: 'Lento', normal: 'Normal', fast: 'Rápido', instant: 'Inmediato' },
  tableRules: 'Reglas de la mesa diaria',
  rules: { classic: 'Clásicas: 1 escalera', club: 'Club: 2 escaleras' },
  privacy: 'Todo se queda en este dispositivo. Sin cuenta y sin rastreo.',
};
