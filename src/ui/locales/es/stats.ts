import type { stats as english } from '../en/stats.ts';
import { number, plural } from '../language.ts';

export const stats: typeof english = {
  all: 'Todo',
  streak: 'Racha actual',
  bestStreak: 'Mejor racha',
  played: 'Jugadas',
  won: 'Ganadas',
  best: 'Mejor marca',
  typical: 'Marca habitual',
  scores: 'Puntuaciones',
  lastDays: (days) => plural(days, { one: '# día', other: '# días' }),
  chart: (lowest, highest) => `Puntuaciones por día, entre ${number(lowest)} y ${number(highest)}.`,
  classic: 'Clásicas',
  typicalAccuracy: 'Precisión habitual (%)',
  fewerIsBetter: 'Cuantos menos puntos, mejor.',
  cleared: 'Resueltos',
  typicalOverPar: 'Habitual sobre par',
  overPar: 'Movimientos sobre par',
  overParChart: (lowest, highest) =>
    `Movimientos sobre par por día, entre ${number(lowest)} y ${number(highest)}.`,
  clearedOnly: '0 es el par. No se cuentan los puzles abandonados.',
  medals: 'Medallas',
  bestMelds: 'Mejores combinaciones',
  nothingYet: 'Aquí aparecerán tus resultados diarios.',
};
