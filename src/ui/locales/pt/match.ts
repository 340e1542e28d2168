import type { match as english } from '../en/match.ts';
import { number } from '../language.ts';
import { points } from './grammar.ts';

export const match: typeof english = {
  play: 'Jogar',
  opponent: 'Adversário',
  more: 'Mais',
  seats: 'Lugares',
  person: 'Pessoa',
  seatName: (seat) => `Nome no lugar ${number(seat)}`,
  seatKind: (seat) => `Quem joga no lugar ${number(seat)}`,
  removeSeat: (seat) => `Remover o lugar ${number(seat)}`,
  addSeat: 'Adicionar lugar',
  sharing: 'As pessoas dividem este aparelho. Cada mão fica coberta até o dono pedir para vê-la.',
  rules: 'Regras',
  rulesWhy: {
    classic: 'Bata com uma sequência limpa.',
    club: 'Dois baralhos. Bata com duas sequências, uma delas limpa.',
  },
  format: 'Partida',
  dealsWhy: 'Vence o menor total.',
  poolWhy: (limit) => `Quem chega a ${points(limit)} sai. Vence quem ficar por último.`,
  rejoining: 'Reentrada',
  rejoiningWhy: 'Quem sai pode voltar uma vez, se ainda restarem dois e ninguém estiver perto do limite.',
  rematch: 'Revanche',
};
