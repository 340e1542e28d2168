import type { mini as english } from '../en/mini.ts';
import { number } from '../language.ts';

export const mini: typeof english = {
  par: (par) => `Par ${number(par)}`,
  coursePlace: (place, all) => `${number(place)} von ${number(all)}`,
  prompt: 'Melde alle Steine, mit möglichst wenigen Schüben.',
  promptToTrace: 'Verbinde Folgen und Sätze, bis alle Steine gemeldet sind.',
  startAgain: 'Neu anfangen',
  startedAgain: 'Zurück am Anfang.',
  meld: {
    run: 'Eine Folge.',
    set: 'Ein Satz.',
  },
  allMelded: 'Alle Steine sind gemeldet!',
  deadEnd: {
    pocket: 'Eingeschlossene Steine reichen für keine Meldung.',
    ranks: 'Die übrigen Steine gehen nicht in Meldungen auf.',
  },
  walledIn: 'eingeschlossen',
  impossible: 'Von hier aus gibt es keine Lösung.',
  shiftsNeeded: (count) => `Noch nötige Schübe: ${number(count)}.`,
  group: (group, tiles) => `Gruppe ${number(group)}: ${tiles}.`,
  givingUp: {
    daily:
      'Du siehst eine Par-Lösung, bekommst aber keine Medaille, und das Rätsel zählt nicht für deine Serie.',
    practice: 'Aufgeben bringt keine Medaille.',
  },
  nextPuzzle: 'Nächstes Rätsel',
  help: {
    goal: 'Melde alle Steine eines kleinen Bretts, mit möglichst wenigen Schüben.',
    example: 'Hier rutscht die erste Spalte nach unten. Dann liegen 5 6 7 8 9 und A 2 3 4 bereit.',
    star: 'Ein Stern füllt jede Lücke, steht aber nie am Anfang oder Ende.',
    bait: 'Eine fertige Meldung kann ein Köder sein: Überlege erst, welche Steine zusammengehören.',
    bankEarly:
      'Darum muss man für Par manchmal vor dem letzten Schub melden, donnerstags und sonntags immer.',
    free: 'Zurücknehmen und Neuanfangen kosten nichts, auch im Tagesrätsel. Es zählt deine erste Lösung.',
    medals: 'Par und Medaillen',
    parIs: 'Par ist die kleinste Zahl an Schüben, die das Brett abräumt.',
    within: (count) => `Bis zu ${number(count)} über Par`,
    atPar: 'Genau Par',
    anyClearing: 'Jede Lösung',
    week: 'Die Woche',
  },
};
