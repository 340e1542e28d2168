import type { review as english } from '../en/review.ts';
import { number } from '../language.ts';
import { shifts } from './grammar.ts';

export const review: typeof english = {
  back: 'Volver',
  play: 'Reproducir',
  pause: 'Pausa',
  previous: 'Jugada anterior',
  next: 'Jugada siguiente',
  moves: 'Jugadas',
  place: (move, count) => `Jugada ${number(move)} de ${number(count)}.`,
  start: 'El reparto.',
  takeOver: 'Jugar desde aquí',
  yourGame: 'Tu partida',
  betterLine: 'Línea mejor',
  lines: 'Líneas mejores para ver',
  missedMeld: (count, score) =>
    count === 0
      ? `Aquí había una combinación que valía ${number(score)}.`
      : `Un movimiento aquí daba una combinación de ${number(score)}.`,
  betterMeld: (count, score, instead) =>
    count === 0
      ? `Otro trazo aquí daba ${number(score)} en vez de ${number(instead)}.`
      : `Un movimiento aquí daba ${number(score)} en vez de ${number(instead)}.`,
  missedWayOut: (count) =>
    count === 0 ? 'Desde aquí podías salir sin mover nada.' : `Desde aquí podías salir en ${shifts(count)}.`,
  shorterWayOut: (count, instead) =>
    count === 0
      ? `Desde aquí podías salir sin movimientos, y usaste ${number(instead)}.`
      : `Desde aquí podías salir en ${shifts(count)} en vez de ${number(instead)}.`,
  silverLine: 'Línea de plata: mirando un movimiento más allá.',
  crownLine: 'Línea de corona: la mejor partida de la máquina.',
  parLine: 'Una solución en el par: no la hay más corta.',
  nothingMissed: 'No se encontró ninguna jugada mejor.',
  noSpoilers: 'Verás las líneas mejores al terminar la partida de este día.',
  unfinished: 'Aún no hay nada que analizar',
  unfinishedWhy: 'Una partida se analiza cuando termina.',
  toGame: 'Ir a la partida',
};
