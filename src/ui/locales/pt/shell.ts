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
  noConnection: 'Sem conexão. O seu jogo está guardado, mas esta parte precisa de conexão para carregar.',
  crashed: 'Algo deu errado',
  crashedWhy: 'Os seus jogos guardados continuam aqui. Recarregue para continuar.',
  reload: 'Recarregar',
};
