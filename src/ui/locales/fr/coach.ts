import type { coach as english } from '../en/coach.ts';
import { number } from '../language.ts';
import { points } from './grammar.ts';

export const coach: typeof english = {
  coach: 'Coach',
  moves: {
    closed: 'Tirez dans la pioche.',
    open: 'Prenez la carte de la défausse.',
    drop: 'Passez.',
    discard: 'Jetez cette carte.',
    declare: 'Écartez cette carte et déclarez.',
  },
  dropWhy: (expected) => `Continuer coûterait environ ${points(expected)}.`,
  reasons: {
    wins: 'Elle complète la main.',
    joker: 'Un joker va partout.',
    melds: 'Elle entre dans une combinaison :',
    replaces: 'Elle est plus utile que :',
    completes: 'Chacune de ces cartes complète la main :',
    betterChance: 'C’est la meilleure chance.',
    leastNeeded: 'C’est la moins utile à la main.',
    allMelds: 'Tout le reste est combiné :',
  },
  lookFor: 'À guetter :',
  looseWhy: (count) => `Elle ne va avec aucune autre et compte ${points(count)}.`,
  saferWhy: (card, name) => `C’est plus sûr que de jeter ${card}, car ${name} a pris :`,
  adviceTaken: (count) => `Conseils demandés : ${number(count)}`,
  showMe: 'Montrer',
  seen: 'Cartes vues',
  places: {
    unseen: 'Pas vue',
    inHand: 'Dans votre main',
    withOthers: 'Chez un adversaire',
    gone: 'Jetée ou retournée',
  },
  starter: 'Première défausse',
  threw: 'Jetées',
  took: 'Prises',
};
