import type { tableReplay as english } from '../en/table-replay.ts';
import { plural } from '../language.ts';

export const tableReplay: typeof english = {
  everyHand: 'Todas as mãos abertas',
  asDealt: 'As cartas como foram dadas.',
  deckOrder: 'Ordem das cartas',
  closedDeck: 'Monte, a partir da próxima carta',
  openPile: 'Descarte, a partir da carta de cima',
  reviewing: 'O treinador analisa as jogadas…',
  slips: (count) =>
    count === 0
      ? 'O treinador não viu jogada melhor.'
      : plural(count, { one: 'O treinador marcou # erro.', other: 'O treinador marcou # erros.' }),
  leavesTable:
    'Isto abre uma rodada de treino, fora da mesa. Os outros talvez tenham de esperar até você retornar, com Voltar ou pelo Início.',
  nextSlip: 'Próximo erro',
  instead: 'Melhor:',
};
