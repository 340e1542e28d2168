import type { tableReplay as english } from '../en/table-replay.ts';
import { plural } from '../language.ts';

export const tableReplay: typeof english = {
  everyHand: 'Todas las manos, boca arriba',
  asDealt: 'Las cartas recién repartidas.',
  deckOrder: 'Orden de las cartas',
  closedDeck: 'Mazo, desde la próxima carta',
  openPile: 'Pozo, desde la carta de arriba',
  reviewing: 'El entrenador repasa los turnos…',
  slips: (count) =>
    count === 0
      ? 'El entrenador no vio ninguna jugada mejor.'
      : plural(count, {
          one: 'El entrenador ha marcado # fallo.',
          other: 'El entrenador ha marcado # fallos.',
        }),
  leavesTable:
    'Se abrirá una ronda de práctica, fuera de la mesa. Puede que los demás tengan que esperar a que vuelvas, con Atrás o desde Inicio.',
  nextSlip: 'Siguiente fallo',
  instead: 'Mejor:',
};
