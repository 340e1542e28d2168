import type { mini as english } from '../en/mini.ts';
import { number } from '../language.ts';

export const mini: typeof english = {
  par: (par) => `Par ${number(par)}`,
  coursePlace: (place, all) => `${number(place)} de ${number(all)}`,
  prompt: 'Combina todas las fichas con pocos movimientos.',
  promptToTrace: 'Traza escaleras y series hasta usar todas las fichas.',
  startAgain: 'Empezar de nuevo',
  startedAgain: 'De vuelta al principio.',
  meld: {
    run: 'Una escalera.',
    set: 'Una serie.',
  },
  allMelded: '¡Todas las fichas combinadas!',
  deadEnd: {
    pocket: 'Quedan fichas encerradas que no bastan para combinar.',
    ranks: 'Las fichas que quedan no pueden combinarse todas.',
  },
  walledIn: 'encerrada',
  impossible: 'Desde aquí no tiene solución.',
  shiftsNeeded: (count) => `Movimientos que faltan: ${number(count)}.`,
  group: (group, tiles) => `Grupo ${number(group)}: ${tiles}.`,
  givingUp: {
    daily: 'Verás una solución en el par, pero sin medalla, y este puzle no contará para tu racha.',
    practice: 'Rendirse no da medalla.',
  },
  nextPuzzle: 'Siguiente puzle',
  help: {
    goal: 'Combina todas las fichas de un tablero pequeño con los menos movimientos posibles.',
    example: 'Aquí baja la primera columna, y quedan por trazar 5 6 7 8 9 y A 2 3 4.',
    star: 'Una estrella llena cualquier hueco, salvo los extremos.',
    bait: 'Una combinación ya hecha puede ser un cebo: mira antes qué fichas van juntas.',
    bankEarly:
      'Por eso el par a veces exige anotar antes del último movimiento: el jueves y el domingo, siempre.',
    free: 'Deshacer y empezar de nuevo no cuesta nada, tampoco en el puzle diario. Cuenta tu primera solución.',
    medals: 'Par y medallas',
    parIs: 'El par es el mínimo de movimientos que resuelve el tablero.',
    within: (count) => `Hasta ${number(count)} sobre el par`,
    atPar: 'En el par',
    anyClearing: 'Cualquier solución',
    week: 'La semana',
  },
};
