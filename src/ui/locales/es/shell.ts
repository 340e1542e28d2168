import type { shell as english } from '../en/shell.ts';
import { number } from '../language.ts';

export const shell: typeof english = {
  games: { mini: 'Mini', twist: 'Giro', rummy: 'Rummy', maze: 'Laberinto', table: '13 cartas' },
  home: 'Inicio',
  close: 'Cerrar',
  cancel: 'Cancelar',
  settings: 'Ajustes',
  howToPlay: 'Cómo se juega',
  practice: 'Práctica',
  late: 'Tarde',
  dayNumber: (day) => `N.º ${number(day)}`,
  todaysGames: 'Juegos de hoy',
  caughtUp: 'Al día con tu partida guardada.',
  noConnection: 'Sin conexión. Tu partida se conserva, pero esta parte necesita conexión para cargarse.',
  crashed: 'Algo salió mal',
  crashedWhy: 'Tus partidas guardadas siguen aquí. Recarga para continuar.',
  reload: 'Recargar',
};
