import type { limits as english } from '../en/limits.ts';
import { number } from '../language.ts';

export const limits: typeof english = {
  refusals: {
    'only-rows-slide': 'Nur Zeilen lassen sich schieben.',
    'only-sets-bank': 'Nur Sätze zählen.',
    'only-flushes-bank': 'Nur Folgen mit drei Karten einer Farbe zählen.',
  },
  rock: 'Ein Fels gehört in keine Meldung.',
  lengths: 'Wertung: vier Felder ×1,5, fünf ×2, sechs oder mehr ×3.',
  flush: 'Folge mit drei Karten einer Farbe ×2.',
  standIn: 'Ein Joker zählt 7.',
  mostStandIns: (count) => `Höchstens ${number(count)} Joker je Meldung.`,
  highestGold: 'Nur das höchste Gold einer Meldung zählt.',
  askLastMeld: 'Letzte Meldung machen?',
  endsTheGame: 'Mit dieser Meldung endet das Spiel.',
  bankAndFinish: 'Melden und beenden',
};
