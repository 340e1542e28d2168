import type { match as english } from '../en/match.ts';
import { number } from '../language.ts';
import { points } from './grammar.ts';

export const match: typeof english = {
  play: 'Jugar',
  opponent: 'Rival',
  more: 'Más',
  seats: 'Asientos',
  person: 'Persona',
  seatName: (seat) => `Nombre en el asiento ${number(seat)}`,
  seatKind: (seat) => `Quién juega en el asiento ${number(seat)}`,
  removeSeat: (seat) => `Quitar el asiento ${number(seat)}`,
  addSeat: 'Añadir asiento',
  sharing: 'Las personas comparten este dispositivo. Cada mano sigue tapada hasta que su dueño la pide.',
  rules: 'Reglas',
  rulesWhy: {
    classic: 'Se declara con una escalera pura.',
    club: 'Dos barajas. Se declara con dos escaleras, una de ellas pura.',
  },
  format: 'Partida',
  dealsWhy: 'Gana el total más bajo.',
  poolWhy: (limit) => `Con ${points(limit)} quedas fuera. Gana quien quede al final.`,
  rejoining: 'Reenganche',
  rejoiningWhy:
    'Quien queda fuera puede volver una vez, si siguen al menos dos y nadie está cerca del límite.',
  rematch: 'Revancha',
};
