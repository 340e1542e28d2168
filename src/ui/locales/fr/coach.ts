import type { coach as english } from '../en/coach.ts';
import { number, plural } from '../language.ts';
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
  distance: (cards) =>
    plural(cards, {
      one: 'Il manquera alors # carte pour déclarer.',
      other: 'Il manquera alors # cartes pour déclarer.',
    }),
  completes: 'Cartes qui complètent la main',
  helps: 'Cartes qui la font avancer',
  unseenCount: (count) => `Pas encore vues : ${number(count)}`,
  collecting: (name) => `${name} joue ensuite, et a ramassé :`,
  collectingNothing: (name) => `${name} joue ensuite, et n’a aucune carte de la défausse.`,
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
  reviewing: 'Le coach examine les tours…',
  noSlips: 'Le coach n’a vu aucun coup nettement meilleur.',
  slips: 'Le coach a vu des coups nettement meilleurs ici :',
  moveNumber: (move) => `Coup ${number(move)}`,
};
