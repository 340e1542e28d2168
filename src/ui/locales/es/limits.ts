import type { limits as english } from '../en/limits.ts';
import { plural } from '../language.ts';

export const limits: typeof english = {
  refusals: {
    'only-rows-slide': 'Solo se deslizan las filas.',
    'only-sets-bank': 'Solo se anotan series.',
    'only-flushes-bank': 'Solo valen escaleras con tres del mismo palo.',
  },
  rock: 'Una roca no se puede combinar.',
  lengths: 'Puntuación: cuatro casillas ×1,5, cinco ×2, seis o más ×3.',
  flush: 'Escalera con tres del mismo palo ×2.',
  standIn: 'Un comodín vale 7.',
  mostStandIns: (count) =>
    plural(count, { one: '# comodín como máximo.', other: '# comodines como máximo.' }),
  highestGold: 'Solo cuenta el oro más alto de la combinación.',
  askLastMeld: '¿Anotar tu última combinación?',
  endsTheGame: 'Con ella termina la partida.',
  bankAndFinish: 'Anotar y terminar',
};
