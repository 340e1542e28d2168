import type { limits as english } from '../en/limits.ts';
import { plural } from '../language.ts';

export const limits: typeof english = {
  refusals: {
    'only-rows-slide': 'Só as linhas deslizam.',
    'only-sets-bank': 'Só valem trincas.',
    'only-flushes-bank': 'Só valem sequências com três do mesmo naipe.',
  },
  rock: 'Uma rocha não entra em combinações.',
  lengths: 'Pontuação: quatro casas ×1,5, cinco ×2, seis ou mais ×3.',
  flush: 'Sequência com três do mesmo naipe ×2.',
  standIn: 'Um curinga vale 7.',
  mostStandIns: (count) => plural(count, { one: 'No máximo # curinga.', other: 'No máximo # curingas.' }),
  highestGold: 'Só conta o maior ouro da combinação.',
  askLastMeld: 'Marcar sua última combinação?',
  endsTheGame: 'Com ela, a partida termina.',
  bankAndFinish: 'Marcar e terminar',
};
