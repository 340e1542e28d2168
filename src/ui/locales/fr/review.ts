import type { review as english } from '../en/review.ts';
import { number } from '../language.ts';
import { shifts } from './grammar.ts';

export const review: typeof english = {
  back: 'Retour',
  play: 'Lecture',
  pause: 'Pause',
  previous: 'Coup précédent',
  next: 'Coup suivant',
  moves: 'Coups',
  place: (move, count) => `Coup ${number(move)} sur ${number(count)}.`,
  start: 'La donne.',
  takeOver: 'Jouer d’ici',
  yourGame: 'Votre partie',
  betterLine: 'Meilleure voie',
  lines: 'Meilleures voies à regarder',
  missedMeld: (count, score) =>
    count === 0
      ? `Il y avait ici une combinaison à ${number(score)}.`
      : `Un décalage ici donnait une combinaison à ${number(score)}.`,
  betterMeld: (count, score, instead) =>
    count === 0
      ? `Un autre tracé ici donnait ${number(score)} au lieu de ${number(instead)}.`
      : `Un décalage ici donnait ${number(score)} au lieu de ${number(instead)}.`,
  missedWayOut: (count) =>
    count === 0
      ? 'D’ici, vous pouviez sortir sans décalage.'
      : `D’ici, vous pouviez sortir en ${shifts(count)}.`,
  shorterWayOut: (count, instead) =>
    count === 0
      ? `D’ici, vous pouviez sortir sans décalage, et vous en avez fait ${number(instead)}.`
      : `D’ici, vous pouviez sortir en ${shifts(count)} au lieu de ${number(instead)}.`,
  silverLine: 'Voie d’argent : en prévoyant un décalage.',
  crownLine: 'Voie royale : la meilleure partie de la machine.',
  parLine: 'Une solution dans le par : il n’y a pas plus court.',
  nothingMissed: 'Aucun meilleur coup n’a été trouvé.',
  noSpoilers: 'Terminez la partie de ce jour pour voir les meilleures voies.',
  unfinished: 'Rien à analyser',
  unfinishedWhy: 'Une partie s’analyse une fois terminée.',
  toGame: 'Aller à la partie',
};
