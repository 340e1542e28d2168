import type { link as english } from '../en/link.ts';

export const link: typeof english = {
  pasteHere: 'Link, Nachricht oder ganzen Chat einfügen',
  open: 'Öffnen',
  joinTable: 'Einladung an den Tisch öffnen',
  title: 'Geteiltes Spiel',
  accept: 'Selbst spielen',
  watch: 'Spiel ansehen',
  spoiler: 'Das verrät dir das Spiel',
  spoilerWhy: 'Du hast das Spiel dieses Tages noch nicht beendet.',
  otherOpponent: 'Der Gegner in diesem Spiel hat anders gespielt, als deiner es wird.',
  faults: {
    'no-link': 'Dieser Text enthält kein geteiltes Spiel.',
    'cut-off': 'Dieser Link ist abgeschnitten. Kopiere ihn ganz oder lass ihn dir neu schicken.',
    altered: 'Dieser Link wurde verändert. Lass ihn dir neu schicken.',
    newer: 'Dieser Link braucht ein neueres ShiftRummy. Aktualisiere und versuche es noch einmal.',
    'too-long': 'Das ist zu lang für einen Link.',
    'too-much': 'Das ist zu viel auf einmal. Füge es in Teilen ein.',
  },
};
