import type { Messages } from '../language.ts';

export const app: Pick<Messages, 'settings' | 'notices' | 'install'> = {
  settings: {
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
    privacy: 'Todo se queda en este dispositivo. Sin cuenta y sin rastreo.',
  },

  notices: {
    unsaved: 'Las jugadas no se están guardando.',
    setAside: 'Se apartó un registro ilegible.',
    newDay: 'Ya están los juegos del nuevo día.',
    update: 'Hay una versión nueva.',
    applyUpdate: 'Actualizar',
  },

  install: {
    why: 'Una vez instalado, ShiftRummy se abre desde tu pantalla de inicio y funciona sin conexión.',
    installed: 'ShiftRummy está instalado.',
    useMenu: 'Busca Instalar o Añadir a pantalla de inicio en el menú del navegador.',
    steps: {
      share: 'Toca Compartir.',
      add: 'Elige Añadir a pantalla de inicio.',
      open: 'Ábrelo desde su icono.',
    },
    safariWarning:
      'En iPhone y iPad, Safari puede borrar tus partidas tras una semana sin jugar, y la app instalada empieza vacía. Exporta antes una copia e impórtala en la app.',
    kept: 'Este navegador se ha comprometido a conservar tus partidas.',
    notKept: 'Este navegador puede borrar tus partidas si falta espacio. Guarda una copia.',
    remindAt: 'Avisarme cada día a las',
    addToCalendar: 'Añadir al calendario',
    event: 'Juega el ShiftRummy de hoy',
  },
};
