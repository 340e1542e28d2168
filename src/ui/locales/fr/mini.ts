import type { mini as english } from '../en/mini.ts';
import { number } from '../language.ts';

export const mini: typeof english = {
  par: (par) => `Par ${number(par)}`,
  coursePlace: (place, all) => `${number(place)} sur ${number(all)}`,
  prompt: 'Posez toutes les tuiles, en décalant le moins possible.',
  promptToTrace: 'Tracez suites et séries jusqu’à poser toutes les tuiles.',
  startAgain: 'Recommencer',
  startedAgain: 'Retour au début.',
  meld: {
    run: 'Une suite.',
    set: 'Une série.',
  },
  allMelded: 'Toutes les tuiles sont posées !',
  deadEnd: {
    pocket: 'Les tuiles enfermées ne suffisent pas à une combinaison.',
    ranks: 'Les tuiles restantes ne peuvent pas toutes être posées.',
  },
  walledIn: 'enfermée',
  impossible: 'Il n’y a plus de solution d’ici.',
  shiftsNeeded: (count) => `Décalages encore requis : ${number(count)}.`,
  group: (group, tiles) => `Groupe ${number(group)} : ${tiles}.`,
  givingUp: {
    daily:
      'Vous verrez une solution dans le par, mais sans médaille, et cette grille ne comptera pas pour votre série.',
    practice: 'Renoncer ne rapporte aucune médaille.',
  },
  nextPuzzle: 'Grille suivante',
  help: {
    goal: 'Posez toutes les tuiles d’un petit plateau, en décalant le moins possible.',
    example: 'Ici, la première colonne descend. Il reste à tracer 5 6 7 8 9 et A 2 3 4.',
    star: 'Une étoile comble tout trou, mais jamais au début ni à la fin.',
    bait: 'Une combinaison toute faite peut être un piège : cherchez d’abord quelles tuiles vont ensemble.',
    bankEarly:
      'Le par exige donc parfois de poser avant le dernier décalage : c’est toujours le cas le jeudi et le dimanche.',
    free: 'Reprendre et recommencer ne coûte rien, même dans la grille du jour. Votre première solution fait le résultat.',
    medals: 'Par et médailles',
    parIs: 'Le par est le plus petit nombre de décalages qui résout le plateau.',
    within: (count) => `Jusqu’à ${number(count)} au-dessus du par`,
    atPar: 'Dans le par',
    anyClearing: 'Toute solution',
    week: 'La semaine',
  },
};
