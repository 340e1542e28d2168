import type { stats as english } from '../en/stats.ts';
import { number, plural } from '../language.ts';

export const stats: typeof english = {
  all: 'Tudo',
  streak: 'Série atual',
  bestStreak: 'Melhor série',
  played: 'Jogos',
  won: 'Vitórias',
  best: 'Melhor marca',
  typical: 'Marca habitual',
  scores: 'Pontuações',
  lastDays: (days) => plural(days, { one: '# dia', other: '# dias' }),
  chart: (lowest, highest) => `Pontuações por dia, entre ${number(lowest)} e ${number(highest)}.`,
  classic: 'Clássicas',
  typicalAccuracy: 'Precisão habitual (%)',
  fewerIsBetter: 'Quanto menos pontos, melhor.',
  cleared: 'Resolvidos',
  typicalOverPar: 'Habitual acima do par',
  overPar: 'Movimentos acima do par',
  overParChart: (lowest, highest) =>
    `Movimentos acima do par por dia, entre ${number(lowest)} e ${number(highest)}.`,
  clearedOnly: '0 é o par. As desistências ficam de fora.',
  medals: 'Medalhas',
  bestMelds: 'Melhores combinações',
  nothingYet: 'Os seus resultados diários vão aparecer aqui.',
};
