import type { share as english } from '../en/share.ts';
import { number, plural } from '../language.ts';

export const share: typeof english = {
  share: 'Compartilhar',
  copied: 'Copiado',
  copyThis: 'Copie este texto',
  tight: 'Rigor',
  shifts: (shifts) => plural(shifts, { one: '# movimento', other: '# movimentos' }),
  toBeat: (score) => `A superar: ${number(score)}`,
  ahead: (score) => `Você superou o ${number(score)} do desafio!`,
  level: (score) => `Você igualou o ${number(score)} do desafio.`,
  behind: (score) => `O ${number(score)} do desafio continua de pé.`,
};
