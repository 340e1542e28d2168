import type { phonesIntro as english } from '../en/phones-intro.ts';

export const phonesIntro: typeof english = {
  invite: 'Convidar',
  title: 'Em vários celulares',
  roles: { host: 'Sua mesa', guest: 'Mesa de um amigo' },
  stages: { lobby: 'Não começou', playing: 'Em jogo', over: 'Partida encerrada' },
  removeWhy: {
    host: 'Ninguém poderá mais jogar nela. Uma partida em jogo se perde; uma encerrada fica guardada.',
    guest: 'Este aparelho deixa o seu lugar. Para voltar, abra o convite e peça para entrar de novo.',
  },
  help: {
    invite:
      'Toque em Convidar em uma nova partida. Os outros leem o código ou abrem o link, e você os deixa entrar.',
    away: 'Qualquer um pode sair e voltar pelo Início. O jogo espera enquanto o anfitrião está ausente.',
    trust: 'O aparelho do anfitrião dá as cartas, então quem o controla poderia vê-las.',
  },
};
