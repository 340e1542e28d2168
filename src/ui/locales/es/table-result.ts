import type { tableResult as english } from '../en/table-result.ts';
import { points } from './grammar.ts';

export const tableResult: typeof english = {
  youWinDeal: '¡Ganas la ronda!',
  winsDeal: (name) => `${name} gana la ronda`,
  youWinMatch: '¡Ganas la partida!',
  winsMatch: (name) => `${name} gana la partida`,
  dealOver: 'La ronda ha terminado',
  endings: { 'deck-spent': 'Se acabó el mazo', 'turn-limit': 'Se acabaron los turnos' },
  reasons: {
    declared: 'Declaración',
    'last-in': 'Sin rivales',
    counted: 'Cartas contadas',
    'first-drop': 'Retirada inicial',
    'middle-drop': 'Retirada tardía',
    invalid: 'Declaración nula',
  },
  declaredAfterInvalid: 'Después, una declaración válida cerró la ronda, pero los 80 puntos se mantienen.',
  lastInAfterInvalid: 'Quedó sin rivales, pero los 80 puntos se mantienen.',
  capped: 'Una mano suma 80 como máximo.',
  rejoinTerms: (total) =>
    `Quien acaba de quedar fuera puede reengancharse una vez, con ${points(total)}. La oferta termina al repartir de nuevo.`,
  rejoin: 'Reengancharse',
  rejoinAs: (name) => `Reengancharse: ${name}`,
  mayRejoin: (name) => `${name} aún no ha decidido.`,
  scoresheet: 'Marcador',
  deal: 'Ronda',
  total: 'Total',
  nextDeal: 'Siguiente ronda',
  playAgain: 'Otra partida',
  replay: 'Repetición',
  friend: 'Amigo',
};
