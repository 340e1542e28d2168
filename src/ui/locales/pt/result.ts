import type { result as english } from '../en/result.ts';
import { number, plural } from '../language.ts';
import { shifts } from './grammar.ts';

export const result: typeof english = {
  ask: { rummy: 'Terminar agora?', maze: 'Desistir?' },
  finishPays: (pay, total) =>
    `Os movimentos que sobram rendem ${number(pay)}, num total de ${number(total)}.`,
  givingUpScores: 'Quem desiste fica com 0.',
  stillThere: {
    rummy: 'Ainda há combinações no tabuleiro.',
    maze: 'A próxima chave já está no tabuleiro.',
  },
  finished: 'Pontuação final',
  finishedTight: 'Pontuação final, Rigor',
  won: 'Você saiu do labirinto em',
  gaveUp: 'Você desistiu',
  shifts,
  shiftsAndPar: (count, par) => `${shifts(count)}, par ${number(par)}`,
  shiftsAndBest: (count, best) => `${shifts(count)}, melhor marca ${number(best)}`,
  gatesOpened: (count) => `${number(count)} de 6 portões`,
  melds: 'Combinações marcadas',
  unspent: (count) => `${shifts(count)} de sobra`,
  total: 'Total',
  playAgain: 'Repetir',
  practiceInHand: 'Treino por terminar',
  practiceInHandWhy: (moves) =>
    plural(moves, {
      one: 'Seu treino com estas cartas tem # jogada. Recomeçar apaga esse treino.',
      other: 'Seu treino com estas cartas tem # jogadas. Recomeçar apaga esse treino.',
    }),
  continuePractice: 'Continuar',
  startAfresh: 'Recomeçar',
  newDeal: 'Novo jogo',
};
