import type { league as english } from '../en/league.ts';
import { number } from '../language.ts';

export const league: typeof english = {
  title: 'Liga',
  seeLeague: 'Ver a liga',
  friendsDay: 'Dia compartilhado',
  earlier: 'Semana anterior',
  later: 'Próxima semana',
  overall: 'Geral',
  you: 'Você',
  friend: 'Amigo',
  noFriends:
    'Compartilhe seu dia, e abra ou cole o que seus amigos mandarem de volta. As medalhas deles são classificadas aqui, só neste aparelho.',
  noGames: 'Nenhum jogo nesta semana',
  hidden: 'Oculto',
  hiddenWhy: 'O jogo de hoje de um amigo fica oculto, e não conta, até você também jogá-lo.',
  playToSee: 'Jogue estas cartas para ver o resultado.',
  played: 'Jogado',
  judging: 'Calculando as medalhas…',
  judgingFailed:
    'Algumas medalhas não puderam ser calculadas e faltam na tabela. Abra a liga de novo para tentar outra vez.',
  readFailed: 'Não foi possível ler o armazenamento, por isso a liga não pode ser mostrada.',
  addGames: 'Adicione jogos dos amigos',
  add: 'Adicionar à liga',
  checking: 'Conferindo cada jogo…',
  filingFailed:
    'Nada foi adicionado à liga. O aparelho pode estar cheio, ou o armazenamento pode não estar respondendo.',
  rename: 'Seu nome para esta pessoa',
  removeTitle: 'Remover esta pessoa?',
  removeWhy:
    'Todos os jogos dela serão apagados deste aparelho. Abrir ou colar um link dela a traz de volta.',
  pasteLimits: (characters, links) =>
    `Até ${number(characters)} caracteres e ${number(links)} links por vez.`,
  friendLimit: (count) => `Uma liga comporta até ${number(count)} amigos.`,
  fates: {
    filed: (count) => `Jogos adicionados à liga: ${number(count)}.`,
    known: (count) => `Jogos que já estavam na liga: ${number(count)}.`,
    second: (count) => `Segundas tentativas, que não contam: ${number(count)}.`,
    own: (count) => `Jogos seus: ${number(count)}.`,
    practice: (count) => `Jogos de treino, que não contam: ${number(count)}.`,
    noSender: (count) => `Jogos fora da liga, pois o link antigo não diz quem enviou: ${number(count)}.`,
    full: (count) =>
      `Jogos deixados de fora, pois a liga está cheia: ${number(count)}. Remova alguém para abrir espaço.`,
    future: (count) => `Jogos de um dia que ainda não chegou: ${number(count)}.`,
    broken: (count) => `Links cortados ou alterados: ${number(count)}.`,
    newer: (count) => `Links que exigem um ShiftRummy mais recente: ${number(count)}.`,
  },
};
