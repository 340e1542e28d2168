import type { share as english } from '../en/share.ts';
import { number, plural } from '../language.ts';
import { shifts } from './grammar.ts';

export const share: typeof english = {
  share: 'Compartilhar',
  copied: 'Copiado',
  copyThis: 'Copie este texto',
  dealOnly: 'Este jogo é longo demais para um link, por isso só as cartas são compartilhadas.',
  shareDay: 'Compartilhar meu dia',
  shareLink: 'Compartilhar texto e link',
  sharePicture: 'Compartilhar imagem',
  savePicture: 'Salvar imagem',
  pictureFailed: 'Não foi possível desenhar a imagem. O texto e o link funcionam.',
  leftOutOfLink: 'Um jogo longo demais para um link fica fora dele.',
  beatMyDay: 'Você supera o meu dia?',
  nickname: 'Seu apelido (opcional)',
  club: 'Clube',
  tight: 'Rigor',
  shifts: (shifts) => plural(shifts, { one: '# movimento', other: '# movimentos' }),
  toBeat: (score) => `A superar: ${number(score)}`,
  notFriendsRules: 'Desafio: outras regras',
  compared: {
    ahead: (score) => `Você superou o ${number(score)} do desafio!`,
    level: (score) => `Você igualou o ${number(score)} do desafio.`,
    behind: (score) => `O ${number(score)} do desafio continua de pé.`,
    youStopped: (score) => `Você não jogou até o fim, por isso o ${number(score)} do desafio continua de pé.`,
    friendStopped: (_score) => 'O jogo compartilhado não foi até o fim, por isso não há pontuação a superar.',
    otherRules: (_score) => 'O desafio teve outras regras, por isso os pontos não são comparados.',
  },
  byShifts: {
    toBeat: (count) => `Seu amigo: ${shifts(count)}`,
    ahead: (count) => `Você superou seu amigo, que precisou de ${shifts(count)}!`,
    level: (count) => `Você empatou com seu amigo: ${shifts(count)}.`,
    behind: (count) => `Seu amigo resolveu em ${shifts(count)}.`,
  },
};
