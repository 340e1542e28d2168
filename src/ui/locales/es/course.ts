import type { course as english } from '../en/course.ts';
import { number } from '../language.ts';

export const course: typeof english = {
  title: 'Curso',
  startHere: 'Empieza aquí',
  startHereWhy: 'Aprende jugando. El primer puzle lleva segundos.',
  carryOn: 'Sigue el curso',
  progress: (cleared, all) => `Resueltos: ${number(cleared)} de ${number(all)}`,
  complete: '¡Has completado el curso!',
  puzzle: (puzzle) => `Puzle ${number(puzzle)}`,
  endless: 'Práctica sin fin',
  chapters: {
    tracing: 'Trazar',
    'one-shift': 'Un movimiento',
    wrapping: 'Dar la vuelta',
    'star-and-ace': '★ y el as',
    hopping: 'Saltar las fijas',
    'several-shifts': 'Varios movimientos',
  },
  ideas: {
    tracing: 'Une cartas vecinas en escaleras y series.',
    'one-shift': 'Desliza una línea para llevar una carta a su sitio.',
    wrapping: 'Lo que sale por un lado entra por el otro.',
    'star-and-ace': 'Una ★ sustituye a una carta. El as va abajo o arriba.',
    hopping: 'Anota primero, y las demás cartas saltan por encima.',
    'several-shifts': 'Planea dos o tres movimientos seguidos.',
  },
};
