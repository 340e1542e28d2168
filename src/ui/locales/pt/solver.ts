import type { solver as english } from '../en/solver.ts';
import { number, plural } from '../language.ts';
import { shifts } from './grammar.ts';

export const solver: typeof english = {
  findingTargets: 'Calculando as medalhas…',
  findingHint: 'Procurando uma dica…',
  findingMoments: 'Procurando jogadas melhores…',
  stopped: 'A busca foi interrompida.',
  failed: 'A busca falhou.',
  tryAgain: 'Tentar de novo',
  targets: 'Metas das medalhas',
  target: {
    anyWin: (medal) => `${medal}: sem limite de movimentos`,
    score: (medal, score) => `${medal}: ${number(score)} ou mais`,
    shifts: (medal, count) => `${medal}: até ${shifts(count)}`,
  },
  reached: 'Conquistada',
  noMedal: 'Sem medalha desta vez',
  shortBy: {
    score: (points) =>
      plural(points, { one: 'A # ponto da próxima medalha.', other: 'A # pontos da próxima medalha.' }),
    shifts: (count) => `A ${shifts(count)} da próxima medalha.`,
  },
  matchedSolver: 'Você igualou a máquina.',
  cannotBeBeaten: 'Não dá para fazer com menos.',
  beatSolver: 'Você superou a máquina!',
  hintsUsed: (count) => plural(count, { one: '# dica usada', other: '# dicas usadas' }),
  lookHere: {
    run: (score) => `Procure aqui uma sequência que vale ${number(score)}.`,
    set: (score) => `Procure aqui uma trinca que vale ${number(score)}.`,
  },
  lookForKey: 'Procure aqui a próxima chave.',
  slideThis: (shift) => `Deslize: ${shift}.`,
  traceThis: 'Trace estas.',
  tellMore: 'Diga mais',
  noMeldInTwoShifts: 'Nada a até dois movimentos.',
  noMeldInLastShift: 'Nada com o seu último movimento.',
  belongTogether: 'As peças com a mesma marca ficam juntas.',
  noClearingFound: 'Nenhuma solução encontrada, mas pode haver.',
  noWayOutFound: 'Nenhuma saída encontrada, mas pode haver.',
  review: 'Análise',
  silverLine: 'Rota da prata',
  parLine: 'Solução no par',
  crownLine: 'Rota da coroa',
};
