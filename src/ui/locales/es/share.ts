import type { share as english } from '../en/share.ts';
import { number, plural } from '../language.ts';
import { shifts } from './grammar.ts';

export const share: typeof english = {
  share: 'Compartir',
  copied: 'Copiado',
  copyThis: 'Copia este texto',
  dealOnly: 'Esta partida es demasiado larga para un enlace, así que solo se comparte el reparto.',
  shareDay: 'Compartir mi día',
  shareLink: 'Compartir texto y enlace',
  sharePicture: 'Compartir imagen',
  savePicture: 'Guardar imagen',
  pictureFailed: 'No se pudo dibujar la imagen. El texto y el enlace sí funcionan.',
  leftOutOfLink: 'Una partida demasiado larga para un enlace se queda fuera de él.',
  beatMyDay: '¿Superas mi día?',
  nickname: 'Tu apodo (opcional)',
  club: 'Club',
  tight: 'Estricto',
  shifts: (shifts) => plural(shifts, { one: '# movimiento', other: '# movimientos' }),
  toBeat: (score) => `A batir: ${number(score)}`,
  notFriendsRules: 'Tu rival usó otras reglas',
  compared: {
    ahead: (score) => `¡Superaste el ${number(score)} de tu rival!`,
    level: (score) => `Igualaste el ${number(score)} de tu rival.`,
    behind: (score) => `El ${number(score)} de tu rival sigue en pie.`,
    youStopped: (score) =>
      `No jugaste este reparto hasta el final, así que el ${number(score)} de tu rival sigue en pie.`,
    friendStopped: (_score) =>
      'Tu rival no jugó este reparto hasta el final, así que no hay marca que batir.',
    otherRules: (_score) => 'Tu rival jugó con otras reglas, así que no se comparan los puntos.',
  },
  byShifts: {
    toBeat: (count) => `Tu rival: ${shifts(count)}`,
    ahead: (count) => `¡Mejor que tu rival, que necesitó ${shifts(count)}!`,
    level: (count) => `Empate con tu rival: ${shifts(count)}.`,
    behind: (count) => `Tu rival lo resolvió en ${shifts(count)}.`,
  },
};
