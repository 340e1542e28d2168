import type { link as english } from '../en/link.ts';

export const link: typeof english = {
  pasteHere: 'Collez un lien, un message ou toute une discussion',
  open: 'Ouvrir',
  joinTable: 'Ouvrir l’invitation à une table',
  title: 'Partie partagée',
  accept: 'Jouer cette donne',
  watch: 'Voir la partie',
  spoiler: 'La donne vous sera dévoilée',
  spoilerWhy: 'Vous n’avez pas encore terminé la partie de ce jour.',
  otherOpponent: 'L’adversaire de cette partie n’a pas joué comme le fera le vôtre.',
  faults: {
    'no-link': 'Ce texte ne contient aucune partie partagée.',
    'cut-off': 'Ce lien est tronqué. Copiez-le en entier ou redemandez-le.',
    altered: 'Ce lien a été modifié. Redemandez-le.',
    newer: 'Ce lien demande un ShiftRummy plus récent. Mettez à jour et réessayez.',
    'too-long': 'C’est trop long pour être un lien.',
    'too-much': 'C’est trop pour une seule fois. Collez-le en plusieurs parties.',
  },
};
