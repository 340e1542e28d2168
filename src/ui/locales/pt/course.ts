import type { course as english } from '../en/course.ts';
import { number } from '../language.ts';

export const course: typeof english = {
  title: 'Curso',
  startHere: 'Comece aqui',
  startHereWhy: 'Aprenda jogando. O primeiro desafio leva segundos.',
  carryOn: 'Continue o curso',
  progress: (cleared, all) => `Resolvidos: ${number(cleared)} de ${number(all)}`,
  complete: 'Você concluiu o curso inteiro!',
  puzzle: (puzzle) => `Desafio ${number(puzzle)}`,
  endless: 'Treino sem fim',
  chapters: {
    tracing: 'Traçar',
    'one-shift': 'Um movimento',
    wrapping: 'Dar a volta',
    'star-and-ace': '★ e o ás',
    hopping: 'Saltar as fixas',
    'several-shifts': 'Vários movimentos',
  },
  ideas: {
    tracing: 'Ligue cartas vizinhas em sequências e trincas.',
    'one-shift': 'Deslize uma fileira para levar uma carta ao seu lugar.',
    wrapping: 'O que sai por um lado entra pelo outro.',
    'star-and-ace': 'Uma ★ substitui uma carta. O ás é baixo ou alto.',
    hopping: 'Marque primeiro, e as outras cartas saltam por cima.',
    'several-shifts': 'Planeje dois ou três movimentos à frente.',
  },
};
