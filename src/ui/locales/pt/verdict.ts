import type { verdict as english } from '../en/verdict.ts';
import { number } from '../language.ts';
import { points } from './grammar.ts';

export const verdict: typeof english = {
  title: 'O veredito do treinador',
  judging: 'O treinador avalia cada jogada…',
  noDecision: 'A rodada acabou sem nenhuma jogada para avaliar.',
  accuracy: 'Precisão',
  noMedal: 'Sem medalha',
  forfeits: {
    drop: 'Quem desiste não ganha.',
    invalid: 'Batida inválida não dá medalha.',
    'one-turn': 'Uma jogada só é pouco para avaliar.',
  },
  next: {
    bronze: (accuracy) => `Bronze a partir de ${accuracy}`,
    silver: (accuracy) => `Prata a partir de ${accuracy}`,
    gold: (accuracy) => `Ouro a partir de ${accuracy}`,
    crown: (accuracy) => `A coroa com ${accuracy}`,
  },
  asTheCoach: 'No nível do treinador.',
  explained:
    'Depois da rodada, o treinador avalia cada compra e descarte pelo que você podia ver. A medalha segue essa precisão, ganhando ou perdendo.',
  dropWarning: 'Quem desiste da rodada não ganha medalha.',

  noSlip: 'Nenhum erro ao comprar ou descartar.',
  fairDrop: 'Continuar não parecia mais barato.',
  worstSlip: (lost) => `Pior erro: cerca de ${points(lost)}`,
  played: 'Jogada',
  coach: 'O treinador',
  moves: { closed: 'Monte', open: 'Carta aberta', drop: 'Desistir', discard: 'Descartar', declare: 'Bater' },

  inYourSeat: 'Os robôs no seu lugar, mesmas cartas',
  inSeatOf: (name) => `Os robôs no lugar de ${name}, mesmas cartas`,
  declaredOnTurn: (turn) => `Bateu na jogada ${number(turn)}`,
  forOtherPeople: 'O robô médio jogou pelas outras pessoas.',
};
