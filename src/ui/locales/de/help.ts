import type { help as english } from '../en/help.ts';

export const help: typeof english = {
  play: 'Spielen',
  goal: {
    rummy:
      'Schiebe Zeilen und Spalten, bis Meldungen entstehen, und verbinde sie für Punkte. Du hast vierzig Schübe.',
    twist: 'Rommé mit wenigen Schüben und einer Regel, die mit dem Wochentag wechselt.',
    maze: 'Öffne sechs Tore mit möglichst wenigen Schüben. Der Schlüssel zu jedem Tor ist eine Meldung.',
  },
  melds: 'Meldungen',
  trace:
    'Ziehe eine Spur über drei oder mehr Nachbarfelder, auch um Ecken, oder tippe sie an und drücke „Melden“. Zurückziehen löscht.',
  run: 'Eine Folge steigt oder fällt um je eins, in beliebigen Farben. Das Ass steht unten oder oben.',
  set: 'Ein Satz besteht aus Karten gleichen Werts.',
  standIn: 'Sterne und Goldfelder sind Joker: Sie füllen jede Lücke, stehen aber nie am Anfang oder Ende.',
  shifts: 'Schübe',
  shift:
    'Ein Pfeil schiebt seine Reihe um ein Feld. Was hinausfällt, kommt gegenüber herein. Gemeldete Felder sitzen fest, die anderen springen darüber.',
  takeBack: 'Im Tagesspiel lässt sich nur der letzte Zug zurücknehmen.',
  scoring: 'Wertung',
  sum: 'Addiere die Werte: J 11, Q 12, K 13, Joker 7. Das Ass zählt 14, am Fuß einer Folge 1.',
  length: 'Vier Felder zählen ×1,5, fünf ×2, sechs oder mehr ×3.',
  flush: 'Eine Folge mit drei Karten einer Farbe ist ein Flush: ×2.',
  gold: 'Goldfelder multiplizieren, auch mehrere zugleich.',
  unspent: 'Höre auf, wann du willst: Jeder übrige Schub bringt 8.',
  tight: '„Streng“, vor dem ersten Zug gewählt, erlaubt nur zwei Joker je Meldung.',
  twists: 'Die sieben Twists',
  unspentInTwist: 'Höre auf, wann du willst: Jeder übrige Schub bringt 8, bei „Sparsam“ 100.',
  walls: 'Eine Spur kreuzt keine Mauer und kein geschlossenes Tor. Steine gleiten darunter durch.',
  anywhere: 'Nur der Schlüssel zum nächsten Tor zählt, egal wo er liegt. Die Figur findet den Weg allein.',
  mazeScore: 'Du beginnst mit 600, und jeder Schub kostet 15.',
  keyWorth:
    'Ein Schlüssel bringt keine Punkte. Nur Tor 6 fragt nach dem Wert einer Meldung, der sich so ergibt.',
  keyboard: 'Tastatur',
  keys: {
    move: 'Über das Brett bewegen',
    trace: 'Feld markieren oder Pfeil drücken',
    bank: 'Melden',
    slide: 'Diese Zeile oder Spalte schieben',
    rub: 'Ein Feld löschen, oder alle',
    undo: 'Zurücknehmen, wiederholen',
    read: 'Zeile oder Spalte vorlesen lassen',
  },
};
