import type { league as english } from '../en/league.ts';
import { number } from '../language.ts';

export const league: typeof english = {
  title: 'Ligue',
  seeLeague: 'Voir la ligue',
  friendsDay: 'Journée partagée',
  earlier: 'Semaine précédente',
  later: 'Semaine suivante',
  overall: 'Général',
  you: 'Vous',
  friend: 'Ami',
  noFriends:
    'Partagez votre journée, puis ouvrez ou collez les réponses de vos amis. Leurs médailles sont classées ici, sur cet appareil seulement.',
  noGames: 'Aucune partie cette semaine',
  hidden: 'Masquée',
  hiddenWhy:
    'La partie du jour d’un ami reste masquée, et ne compte pas, tant que vous ne l’avez pas jouée aussi.',
  playToSee: 'Jouez cette donne pour voir le score.',
  played: 'Jouée',
  judging: 'Calcul des médailles…',
  judgingFailed:
    'Certaines médailles n’ont pas pu être calculées et manquent au classement. Rouvrez la ligue pour réessayer.',
  readFailed: 'Le stockage est illisible : la ligue ne peut pas être affichée.',
  addGames: 'Ajouter les parties de vos amis',
  add: 'Ajouter à la ligue',
  checking: 'Vérification de chaque partie…',
  filingFailed:
    'Rien n’a été ajouté à la ligue. L’appareil est peut-être plein, ou son stockage ne répond pas.',
  rename: 'Votre nom pour cette personne',
  removeTitle: 'Supprimer cette personne ?',
  removeWhy:
    'Toutes ses parties seront effacées de cet appareil. Ouvrir ou coller un de ses liens la fera revenir.',
  pasteLimits: (characters, links) =>
    `Jusqu’à ${number(characters)} caractères et ${number(links)} liens à la fois.`,
  friendLimit: (count) => `Une ligue compte jusqu’à ${number(count)} amis.`,
  fates: {
    filed: (count) => `Parties ajoutées à la ligue : ${number(count)}.`,
    known: (count) => `Parties déjà dans la ligue : ${number(count)}.`,
    second: (count) => `Seconds essais, qui ne comptent pas : ${number(count)}.`,
    own: (count) => `Vos propres parties : ${number(count)}.`,
    practice: (count) => `Parties en jeu libre, qui ne comptent pas : ${number(count)}.`,
    noSender: (count) =>
      `Parties hors ligue, car leur ancien lien ne nomme pas d’expéditeur : ${number(count)}.`,
    full: (count) =>
      `Parties écartées, car la ligue est pleine : ${number(count)}. Supprimez quelqu’un pour faire de la place.`,
    future: (count) => `Parties d’un jour encore à venir : ${number(count)}.`,
    broken: (count) => `Liens tronqués ou modifiés : ${number(count)}.`,
    newer: (count) => `Liens qui demandent un ShiftRummy plus récent : ${number(count)}.`,
  },
};
