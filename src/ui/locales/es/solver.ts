import type { solver as english } from '../en/solver.ts';
import { number, plural } from '../language.ts';
import { shifts } from './grammar.ts';

export const solver: typeof english = {
  findingTargets: 'Calculando las medallas…',
  findingHint: 'Buscando una pista…',
  findingMoments: 'Buscando mejores jugadas…',
  stopped: 'Se detuvo la búsqueda.',
  failed: 'La búsqueda falló.',
  tryAgain: 'Reintentar',
  targets: 'Metas de las medallas',
  target: {
    anyWin: (medal) => `${medal}: sin límite de movimientos`,
    score: (medal, score) => `${medal}: ${number(score)} o más`,
    shifts: (medal, count) => `${medal}: ${shifts(count)} como máximo`,
  },
  reached: 'Conseguida',
  noMedal: 'Sin medalla esta vez',
  shortBy: {
    score: (points) =>
      plural(points, {
        one: 'A # punto de la siguiente medalla.',
        other: 'A # puntos de la siguiente medalla.',
      }),
    shifts: (count) => `A ${shifts(count)} de la siguiente medalla.`,
  },
  matchedSolver: 'Igualaste a la máquina.',
  cannotBeBeaten: 'No se puede con menos.',
  beatSolver: '¡Superaste a la máquina!',
  hintsUsed: (count) => plural(count, { one: '# pista usada', other: '# pistas usadas' }),
  lookHere: {
    run: (score) => `Busca aquí una escalera que vale ${number(score)}.`,
    set: (score) => `Busca aquí una serie que vale ${number(score)}.`,
  },
  lookForKey: 'Busca aquí la siguiente llave.',
  slideThis: (shift) => `Desliza: ${shift}.`,
  traceThis: 'Traza estas.',
  tellMore: 'Dime más',
  noMeldInTwoShifts: 'Nada a dos movimientos o menos.',
  noMeldInLastShift: 'Nada con tu último movimiento.',
  belongTogether: 'Las fichas con la misma marca van juntas.',
  noClearingFound: 'No se encontró solución, pero puede haberla.',
  noWayOutFound: 'No se encontró salida, pero puede haberla.',
  review: 'Análisis',
  silverLine: 'Línea de plata',
  parLine: 'Solución en el par',
  crownLine: 'Línea de corona',
};
