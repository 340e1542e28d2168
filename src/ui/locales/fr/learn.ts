import type { learn as english } from '../en/learn.ts';
import { number } from '../language.ts';

export const learn: typeof english = {
  title: (game) => `Tutoriel : ${game}`,
  progress: (step, steps) => `Étape ${number(step)} sur ${number(steps)}.`,
  notThat: 'Pas encore.',
  ready: 'À vous de jouer',
  play: 'Jouer la partie du jour',
  skip: 'Passer à la partie du jour',
  captions: {
    trace: 'Glissez sur trois valeurs dans l’ordre : une suite.',
    rubOut: 'Valeurs égales : une série. Reculez pour effacer.',
    shift: 'Une flèche décale toute sa rangée.',
    standIn: 'Un joker remplace toute carte, sauf aux extrémités.',
    lock: 'Les tuiles posées se figent. Les autres les sautent.',
    flush: 'Trois d’une couleur doublent la suite. L’or multiplie.',
    price: 'Terminez à tout moment. Un décalage épargné vaut 8.',
    gate: 'Toute suite ou série ouvre la première porte.',
    wall: 'Aucun tracé ne franchit un mur. Essayez !',
    under: 'Décalez : les tuiles glissent sous les murs.',
    cost: 'Chaque décalage coûte 15. Soyez économe.',
    draw: 'Commencez chaque tour en piochant une carte.',
    group: 'Groupez vos cartes en séries et en suites.',
    joker: 'Les cartes de la valeur retournée sont des jokers.',
    discard: 'Finissez chaque tour en jetant une carte.',
    pure: 'Il faut une suite franche : une couleur, sans joker.',
    aside: 'Tout est combiné ! Écartez la carte en trop.',
    declare: (button) => `Touchez « ${button} », et c’est gagné.`,
  },
  directions: {
    trace: (squares) => `Choisissez ${squares}, puis Poser (touche B).`,
    rubOut: (square) => `Choisissez ${square} pour l’effacer, puis Poser (touche B).`,
    bump: (squares) => `Choisissez ${squares}.`,
    shift: (arrow) => `Choisissez la flèche « ${arrow} ».`,
    confirm: (button) => `Choisissez « ${button} », puis confirmez.`,
    closed: 'Choisissez la pioche.',
    open: 'Choisissez la défausse.',
    group: (card, group) =>
      `Choisissez la carte ${card}, puis l’étiquette du groupe ${number(group)} (flèche haut ou bas).`,
    discard: (card) => `Choisissez la carte ${card}, puis Jeter.`,
    aside: (card) => `Choisissez la carte ${card}, puis Déclarer.`,
  },
};
