import type { link as english } from '../en/link.ts';

export const link: typeof english = {
  pasteHere: 'Cole um link, uma mensagem ou uma conversa inteira',
  open: 'Abrir',
  joinTable: 'Abrir o convite para a mesa',
  title: 'Jogo compartilhado',
  accept: 'Jogar estas cartas',
  watch: 'Ver o replay',
  spoiler: 'Isto vai revelar o jogo',
  spoilerWhy: 'Você ainda não terminou o jogo deste dia.',
  otherOpponent: 'O adversário deste jogo não jogou como o seu vai jogar.',
  faults: {
    'no-link': 'Não há nenhum jogo compartilhado neste texto.',
    'cut-off': 'Este link está cortado. Copie-o inteiro ou peça-o de novo.',
    altered: 'Este link foi alterado. Peça-o de novo.',
    newer: 'Este link exige um ShiftRummy mais recente. Atualize e tente de novo.',
    'too-long': 'Isto é longo demais para ser um link.',
    'too-much': 'É demais para colar de uma vez. Cole em partes.',
  },
};
