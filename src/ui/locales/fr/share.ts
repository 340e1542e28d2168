import type { share as english } from '../en/share.ts';
import { number, plural } from '../language.ts';
import { shifts } from './grammar.ts';

export const share: typeof english = {
  share: 'Partager',
  copied: 'Copié',
  copyThis: 'Copiez ce texte',
  dealOnly: 'Cette partie est trop longue pour un lien : seule sa donne est partagée.',
  shareDay: 'Partager ma journée',
  shareLink: 'Partager texte et lien',
  sharePicture: 'Partager l’image',
  savePicture: 'Enregistrer l’image',
  pictureFailed: 'L’image n’a pas pu être dessinée. Le texte et le lien fonctionnent.',
  leftOutOfLink: 'Une partie trop longue pour un lien n’y figure pas.',
  beatMyDay: 'Ferez-vous mieux ?',
  nickname: 'Votre pseudo (facultatif)',
  club: 'Club',
  tight: 'Strict',
  shifts: (shifts) => plural(shifts, { one: '# décalage', other: '# décalages' }),
  toBeat: (score) => `À battre : ${number(score)}`,
  notFriendsRules: 'Défi : autres règles',
  compared: {
    ahead: (score) => `Vous battez le ${number(score)} du défi !`,
    level: (score) => `Vous égalez le ${number(score)} du défi.`,
    behind: (score) => `Le ${number(score)} du défi tient bon.`,
    youStopped: (score) => `Vous n’avez pas joué jusqu’au bout : le ${number(score)} du défi tient bon.`,
    friendStopped: (_score) =>
      'La partie partagée n’a pas été jouée jusqu’au bout : il n’y a pas de score à battre.',
    otherRules: (_score) => 'Le défi suivait d’autres règles : les scores ne sont pas comparés.',
  },
  byShifts: {
    toBeat: (count) => `Le défi : ${shifts(count)}`,
    ahead: (count) => `Vous faites mieux que le défi, réussi en ${shifts(count)} !`,
    level: (count) => `Vous égalez le défi : ${shifts(count)}.`,
    behind: (count) => `Le défi a été réussi en ${shifts(count)}.`,
  },
};
