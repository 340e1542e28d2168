import type { solver as english } from '../en/solver.ts';
import { number, plural } from '../language.ts';
import { shifts } from './grammar.ts';

export const solver: typeof english = {
  findingTargets: 'Calcul des médailles…',
  findingHint: 'Recherche d’un indice…',
  findingMoments: 'Recherche de meilleurs coups…',
  stopped: 'La recherche a été arrêtée.',
  failed: 'La recherche a échoué.',
  tryAgain: 'Réessayer',
  targets: 'Seuils des médailles',
  target: {
    anyWin: (medal) => `${medal} : sans limite de décalages`,
    score: (medal, score) => `${medal} : ${number(score)} ou plus`,
    shifts: (medal, count) => `${medal} : ${shifts(count)} au plus`,
  },
  reached: 'Obtenue',
  noMedal: 'Pas de médaille cette fois',
  shortBy: {
    score: (points) =>
      plural(points, {
        one: 'À # point de la médaille suivante.',
        other: 'À # points de la médaille suivante.',
      }),
    shifts: (count) => `À ${shifts(count)} de la médaille suivante.`,
  },
  matchedSolver: 'Vous égalez la machine.',
  cannotBeBeaten: 'Impossible de faire mieux.',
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
  noMeldInTwoShifts: 'Rien à deux décalages ou moins.',
  noMeldInLastShift: 'Rien avec votre dernier décalage.',
  belongTogether: 'Les tuiles de même marque vont ensemble.',
  noClearingFound: 'Aucune solution trouvée. Il peut en rester une.',
  noWayOutFound: 'Aucune sortie trouvée. Il peut en rester une.',
  review: 'Analyse',
  silverLine: 'Voie d’argent',
  parLine: 'Solution dans le par',
  crownLine: 'Voie royale',
};
