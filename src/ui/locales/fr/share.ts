import type { share as english } from '../en/share.ts';
import { number, plural } from '../language.ts';

export const share: typeof english = {
  share: 'Partager',
  copied: 'Copié',
  copyThis: 'Copiez ce texte',
  tight: 'Strict',
  shifts: (shifts) => plural(shifts, { one: '# décalage', other: '# décalages' }),
  toBeat: (score) => `À battre : ${number(score)}`,
  ahead: (score) => `Vous battez le ${number(score)} du défi !`,
  level: (score) => `Vous égalez le ${number(score)} du défi.`,
  behind: (score) => `Le ${number(score)} du défi tient bon.`,
};
