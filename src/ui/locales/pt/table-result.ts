import type { tableResult as english } from '../en/table-result.ts';
import { points } from './grammar.ts';

export const tableResult: typeof english = {
  youWinDeal: 'Você venceu a rodada!',
  winsDeal: (name) => `${name} venceu a rodada`,
  youWinMatch: 'Você venceu a partida!',
  winsMatch: (name) => `${name} venceu a partida`,
  dealOver: 'A rodada terminou',
  endings: { 'deck-spent': 'O monte acabou', 'turn-limit': 'As jogadas acabaram' },
  reasons: {
    declared: 'Bateu',
    'last-in': 'Ficou até o fim',
    counted: 'Cartas contadas',
    'first-drop': 'Desistiu no início',
    'middle-drop': 'Desistiu no meio',
    invalid: 'Batida inválida',
  },
  declaredAfterInvalid: 'Depois, uma batida válida encerrou a rodada, mas os 80 pontos continuam valendo.',
  lastInAfterInvalid: 'Ficou até o fim, mas os 80 pontos continuam valendo.',
  capped: 'Uma mão soma no máximo 80.',
  rejoinTerms: (total) =>
    `Quem acabou de sair pode voltar uma vez, com ${points(total)}. A oferta termina quando as cartas forem dadas de novo.`,
  rejoin: 'Voltar ao jogo',
  rejoinAs: (name) => `Voltar ao jogo: ${name}`,
  mayRejoin: (name) => `${name} ainda não decidiu.`,
  scoresheet: 'Placar',
  deal: 'Rodada',
  total: 'Total',
  nextDeal: 'Próxima rodada',
  playAgain: 'Jogar de novo',
  replay: 'Rever',
  friend: 'Amigo',
};
