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
  noSuchPage: 'Esta página no existe',
  noSuchPageWhy: 'Esta dirección no lleva a ningún sitio de ShiftRummy. Puede que esté cortada.',
  noSuchDeal: 'Este reparto no existe',
  noSuchDealWhy:
    'El código de un reparto es una fecha desde 2026-01-01, o hasta 24 caracteres de a–z, 0–9 y -, con una letra al principio.',
  notYet: 'Aún sin repartir',
  notYetWhy: 'Este reparto se abre en su día.',
  noConnection: 'Sin conexión. Tu partida se conserva, pero esta parte necesita conexión para cargarse.',
  crashed: 'Algo salió mal',
  crashedWhy: 'Tus partidas guardadas siguen aquí. Recarga para continuar.',
  reload: 'Recargar',
};
