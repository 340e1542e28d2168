import type { shell as english } from '../en/shell.ts';
import { number } from '../language.ts';

export const shell: typeof english = {
  games: { mini: 'Mini', twist: 'Virada', rummy: 'Rummy', maze: 'Labirinto', table: '13 cartas' },
  home: 'Início',
  close: 'Fechar',
  cancel: 'Cancelar',
  settings: 'Opções',
  howToPlay: 'Como jogar',
  practice: 'Treino',
  late: 'Atrasado',
  dayNumber: (day) => `N.º ${number(day)}`,
  todaysGames: 'Jogos de hoje',
  caughtUp: 'Em dia com o jogo salvo.',
  noSuchPage: 'Esta página não existe',
  noSuchPageWhy: 'Este endereço não leva a nada no ShiftRummy. Talvez esteja cortado.',
  noSuchDeal: 'Este jogo não existe',
  noSuchDealWhy:
    'O código de um jogo é uma data a partir de 2026-01-01, ou até 24 caracteres de a–z, 0–9 e -, começando por uma letra.',
  notYet: 'Ainda não saiu',
  notYetWhy: 'Este jogo abre no dia dele.',
  noConnection: 'Sem conexão. O seu jogo está guardado, mas esta parte precisa de conexão para carregar.',
  crashed: 'Algo deu errado',
  crashedWhy: 'Os seus jogos guardados continuam aqui. Recarregue para continuar.',
  reload: 'Recarregar',
};
