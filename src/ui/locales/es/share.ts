import type { share as english } from '../en/share.ts';
import { number, plural } from '../language.ts';

export const share: typeof english = {
  share: 'Compartir',
  copied: 'Copiado',
  copyThis: 'Copia este texto',
  tight: 'Estricto',
  shifts: (shifts) => plural(shifts, { one: '# movimiento', other: '# movimientos' }),
  toBeat: (score) => `A batir: ${number(score)}`,
  ahead: (score) => `¡Superaste el ${number(score)} de tu rival!`,
  level: (score) => `Igualaste el ${number(score)} de tu rival.`,
  behind: (score) => `El ${number(score)} de tu rival sigue en pie.`,
};
