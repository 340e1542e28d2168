import { type Messages, number, plural } from '../language.ts';

const shifts = (count: number) => plural(count, { one: '# décalage', other: '# décalages' });

export const solver: Pick<Messages, 'solver' | 'review' | 'medals' | 'learn'> = {
  solver: {
    findingTargets: 'Calcul des médailles…',
    findingHint: 'Recherche d’un indice…',
    findingMoments: 'Recherche de meilleurs coups…',
    stopped: 'La recherche a été arrêtée.',
    failed: 'La recherche a échoué.',
    tryAgain: 'Réessayer',
    targets: 'Seuils des médailles',
    target: {
      rummy: (medal, score) => `${medal} : ${number(score)} ou plus`,
      maze: (medal, count) => `${medal} : ${shifts(count)} au plus`,
    },
    reached: 'Obtenue',
    noMedal: 'Pas de médaille cette fois',
    shortBy: {
      rummy: (points) =>
        plural(points, {
          one: 'À # point de la médaille suivante.',
          other: 'À # points de la médaille suivante.',
        }),
      maze: (count) => `À ${shifts(count)} de la médaille suivante.`,
    },
    matchedSolver: 'Vous égalez la machine.',
    beatSolver: 'Vous battez la machine !',
    hintsUsed: (count) => plural(count, { one: '# indice utilisé', other: '# indices utilisés' }),
    lookHere: {
      run: (score) => `Cherchez ici une suite qui vaut ${number(score)}.`,
      set: (score) => `Cherchez ici une série qui vaut ${number(score)}.`,
    },
    lookForKey: 'Cherchez ici la prochaine clé.',
    slideThis: (shift) => `Décalez : ${shift}.`,
    traceThis: 'Tracez ces cases.',
    tellMore: 'En savoir plus',
    noHint: { rummy: 'Rien à deux décalages ou moins.', maze: 'Aucune sortie trouvée d’ici.' },
    review: 'Analyse',
    silverLine: 'Voie d’argent',
    crownLine: 'Voie royale',
  },

  review: {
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
      `D’ici, vous pouviez sortir en ${shifts(count)} au lieu de ${number(instead)}.`,
    silverLine: 'Voie d’argent : en prévoyant un décalage.',
    crownLine: 'Voie royale : la meilleure partie de la machine.',
    nothingMissed: 'Aucun meilleur coup n’a été trouvé.',
    noSpoilers: 'Terminez la partie de ce jour pour voir les meilleures voies.',
    unfinished: 'Rien à analyser',
    unfinishedWhy: 'Une partie s’analyse une fois terminée.',
    toGame: 'Aller à la partie',
  },

  medals: {
    bronze: 'Médaille de bronze',
    silver: 'Médaille d’argent',
    gold: 'Médaille d’or',
    crown: 'Couronne',
  },

  learn: {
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
      declare: 'Déclarez, et c’est gagné.',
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
  },
};
