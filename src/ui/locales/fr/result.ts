import type { result as english } from '../en/result.ts';
import { number, plural } from '../language.ts';
import { shifts } from './grammar.ts';

export const result: typeof english = {
  ask: {
    rummy: 'Terminer maintenant ?',
    twist: 'Terminer maintenant ?',
    maze: 'Renoncer ?',
    mini: 'Renoncer ?',
  },
  finishPays: (pay, total) =>
    pay === 0
      ? `Votre total sera de ${number(total)}.`
      : `Vos décalages restants rapportent ${number(pay)}, pour un total de ${number(total)}.`,
  givingUpScores: 'Renoncer donne 0 point.',
  stillThere: {
    rummy: 'Il reste des combinaisons sur le plateau.',
    twist: 'Il reste des combinaisons sur le plateau.',
    mini: 'Il y a des combinaisons sur le plateau, mais ce sont peut-être des pièges.',
    maze: 'La prochaine clé est déjà sur le plateau.',
  },
  finished: 'Score final',
  finishedTight: 'Score final, Strict',
  won: 'Sortie du labyrinthe en',
  gaveUp: 'Vous avez renoncé',
  shifts,
  shiftsAndPar: (count, par) => `${shifts(count)}, par ${number(par)}`,
  shiftsAndBest: (count, best) => `${shifts(count)}, record connu ${number(best)}`,
  gatesOpened: (count) => plural(count, { one: '# porte sur 6', other: '# portes sur 6' }),
  cleared: 'Plateau résolu',
  atPar: 'Dans le par !',
  overPar: (count) => `${number(count)} au-dessus du par`,
  tilesMelded: (count, all) => `Tuiles posées : ${number(count)} sur ${number(all)}.`,
  banked: {
    run: 'Suite posée.',
    set: 'Série posée.',
  },
  melds: 'Combinaisons posées',
  unspent: (count) => plural(count, { one: '# décalage restant', other: '# décalages restants' }),
  total: 'Total',
  playAgain: 'Rejouer',
  practiceInHand: 'Jeu libre en cours',
  practiceInHandWhy: (moves) =>
    plural(moves, {
      one: 'Votre jeu libre sur cette donne compte # coup. Recommencer l’efface.',
      other: 'Votre jeu libre sur cette donne compte # coups. Recommencer l’efface.',
    }),
  continuePractice: 'Le continuer',
  startAfresh: 'Recommencer',
  newDeal: 'Autre donne',
};
