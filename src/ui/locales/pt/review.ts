import type { review as english } from '../en/review.ts';
import { number } from '../language.ts';
import { shifts } from './grammar.ts';

export const review: typeof english = {
  back: 'Voltar',
  play: 'Reproduzir',
  pause: 'Pausar',
  previous: 'Jogada anterior',
  next: 'Próxima jogada',
  moves: 'Jogadas',
  place: (move, count) => `Jogada ${number(move)} de ${number(count)}.`,
  start: 'A posição inicial.',
  takeOver: 'Jogar daqui',
  yourGame: 'O seu jogo',
  betterLine: 'Rota melhor',
  lines: 'Rotas melhores para ver',
  missedMeld: (count, score) =>
    count === 0
      ? `Havia aqui uma combinação que valia ${number(score)}.`
      : `Um movimento aqui dava uma combinação de ${number(score)}.`,
  betterMeld: (count, score, instead) =>
    count === 0
      ? `Outro traço aqui dava ${number(score)} em vez de ${number(instead)}.`
      : `Um movimento aqui dava ${number(score)} em vez de ${number(instead)}.`,
  missedWayOut: (count) =>
    count === 0 ? 'Daqui dava para sair sem mover nada.' : `Daqui dava para sair em ${shifts(count)}.`,
  shorterWayOut: (count, instead) =>
    count === 0
      ? `Daqui dava para sair sem movimentos, e você usou ${number(instead)}.`
      : `Daqui dava para sair em ${shifts(count)} em vez de ${number(instead)}.`,
  silverLine: 'Rota da prata: olhando um movimento à frente.',
  crownLine: 'Rota da coroa: o melhor jogo da máquina.',
  parLine: 'Uma solução no par: não há mais curta.',
  nothingMissed: 'Nenhuma jogada melhor foi encontrada.',
  noSpoilers: 'As rotas melhores abrem quando você terminar o jogo deste dia.',
  unfinished: 'Ainda nada para analisar',
  unfinishedWhy: 'Um jogo só pode ser analisado depois do fim.',
  toGame: 'Ir para o jogo',
};
