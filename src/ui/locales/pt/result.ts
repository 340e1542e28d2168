import type { result as english } from '../en/result.ts';
import { number, plural } from '../language.ts';
import { shifts } from './grammar.ts';

export const result: typeof english = {
  ask: { rummy: 'Terminar agora?', twist: 'Terminar agora?', maze: 'Desistir?', mini: 'Desistir?' },
  finishPays: (pay, total) =>
    pay === 0
      ? `O total será de ${number(total)}.`
      : `Os movimentos que sobram rendem ${number(pay)}, num total de ${number(total)}.`,
  givingUpScores: 'Quem desiste fica com 0.',
  stillThere: {
    rummy: 'Ainda há combinações no tabuleiro.',
    twist: 'Ainda há combinações no tabuleiro.',
    mini: 'Há combinações no tabuleiro, mas podem ser iscas.',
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
  cleared: 'Tabuleiro resolvido',
  atPar: 'No par!',
  overPar: (count) => `${number(count)} acima do par`,
  tilesMelded: (count, all) => `Peças combinadas: ${number(count)} de ${number(all)}.`,
  banked: {
    run: 'Sequência marcada.',
    set: 'Trinca marcada.',
  },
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
