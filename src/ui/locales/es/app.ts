import { type Messages, number } from '../language.ts';

export const app: Pick<Messages, 'shell' | 'cards' | 'settings' | 'notices' | 'install'> = {
  shell: {
    games: { rummy: 'Rummy', maze: 'Laberinto', table: '13 cartas' },
    home: 'Inicio',
    close: 'Cerrar',
    cancel: 'Cancelar',
    settings: 'Ajustes',
    howToPlay: 'Cómo se juega',
    practice: 'Práctica',
    dayNumber: (day) => `N.º ${number(day)}`,
    todaysGames: 'Juegos de hoy',
    noSuchPage: 'Esta página no existe',
    noSuchPageWhy: 'Esta dirección no lleva a ningún sitio de ShiftRummy. Puede que esté cortada.',
    noSuchDeal: 'Este reparto no existe',
    noSuchDealWhy:
      'El código de un reparto es una fecha desde 2026-01-01, o hasta 24 caracteres de a–z, 0–9 y -, con una letra al principio.',
    notYet: 'Aún sin repartir',
    notYetWhy: 'Este reparto se abre en su día.',
    crashed: 'Algo salió mal',
    crashedWhy: 'Tus partidas guardadas siguen aquí. Recarga para continuar.',
    reload: 'Recargar',
  },

  cards: {
    ranks: { A: 'as', J: 'jota', Q: 'reina', K: 'rey' },
    suits: { S: 'picas', H: 'corazones', D: 'diamantes', C: 'tréboles' },
    card: (rank, suit) => `${rank} de ${suit}`,
    others: { '**': 'estrella', x2: 'oro por 2', x3: 'oro por 3', JK: 'comodín' },
  },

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
