import type { tableReplay as english } from '../en/table-replay.ts';
import { number } from '../language.ts';

export const tableReplay: typeof english = {
  everyHand: 'Alle Hände offen',
  asDealt: 'Die Karten nach dem Geben.',
  deckOrder: 'Reihenfolge der Karten',
  closedDeck: 'Stapel, nächste Karte zuerst',
  openPile: 'Ablage, oberste Karte zuerst',
  reviewing: 'Der Trainer geht die Züge durch …',
  slips: (count) =>
    count === 0
      ? 'Der Trainer fand keinen besseren Zug.'
      : `Der Trainer hat ${number(count)} Fehler markiert.`,
  leavesTable:
    'Das öffnet eine Übungsrunde abseits des Tisches. Die anderen müssen vielleicht warten, bis du mit Zurück oder über die Startseite wiederkommst.',
  nextSlip: 'Nächster Fehler',
  instead: 'Besser:',
};
