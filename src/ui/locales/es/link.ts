import type { link as english } from '../en/link.ts';

export const link: typeof english = {
  pasteHere: 'Pega un enlace, un mensaje o un chat entero',
  open: 'Abrir',
  joinTable: 'Abrir la invitación a una mesa',
  title: 'Partida compartida',
  accept: 'Jugar este reparto',
  watch: 'Ver la repetición',
  spoiler: 'Esto te desvelará el reparto',
  spoilerWhy: 'Aún no has terminado la partida de este día.',
  otherOpponent: 'El rival de esta partida no jugó como lo hará el tuyo.',
  faults: {
    'no-link': 'En este texto no hay ninguna partida compartida.',
    'cut-off': 'Este enlace está cortado. Cópialo entero o pídelo de nuevo.',
    altered: 'Este enlace está alterado. Pídelo de nuevo.',
    newer: 'Este enlace necesita un ShiftRummy más reciente. Actualiza y vuelve a intentarlo.',
    'too-long': 'Esto es demasiado largo para ser un enlace.',
    'too-much': 'Es demasiado para pegarlo de una vez. Pégalo por partes.',
  },
};
