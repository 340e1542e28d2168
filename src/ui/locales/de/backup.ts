import type { backup as english } from '../en/backup.ts';
import { number } from '../language.ts';

export const backup: typeof english = {
  why: 'Deine Spiele liegen nur auf diesem Gerät. Eine Datei fasst sie alle.',
  tablesLeftOut:
    'Ein Tisch auf mehreren Handys ist nicht in der Datei. Ist seine Partie zu Ende, steht sie im Backup des Gastgebers.',
  export: 'Backup exportieren',
  exportFailed: 'Der Speicher ließ sich nicht lesen, daher gibt es nichts zu exportieren.',
  importWhy: 'Ein Import ergänzt, was schon da ist. Du kannst ihn gefahrlos wiederholen.',
  import: 'Backup importieren',
  checking: 'Jedes Spiel wird geprüft …',
  imported: (results, games) =>
    `Importiert. Neue Ergebnisse: ${number(results)}. Neue offene Spiele: ${number(games)}.`,
  faults: {
    'too-large': 'Diese Datei hat über 50 MB, zu viel für ein Backup.',
    'not-json':
      'Diese Datei ist abgeschnitten, beschädigt oder kein JSON. Hat ein Editor sie als UTF-16 („Unicode“) gespeichert, speichere sie als UTF-8.',
    'not-a-backup': 'Diese Datei ist kein ShiftRummy-Backup.',
    newer: 'Dieses Backup braucht ein neueres ShiftRummy. Aktualisiere und versuche es noch einmal.',
    altered: 'Dieses Backup wurde nach dem Export verändert.',
    'bad-field': 'Dieses Backup ist hier beschädigt:',
    'bad-game': 'Dieses Spiel im Backup lässt sich nicht nachspielen:',
    failed: 'Der Import schlug fehl. Vielleicht ist das Gerät voll, oder der Speicher antwortet nicht.',
  },
  unchanged: 'Nichts wurde geändert.',
  exportPartial:
    'Dieses Backup ist unvollständig. Der Speicher ließ sich nicht lesen, daher enthält es nur die seither gespielten Spiele. Behalte deine früheren Backups.',
  report: {
    others: (count) => `Beendete Übungsspiele und Spiele von Freunden ergänzt: ${number(count)}.`,
    course: (count) => `Neue oder bessere Medaillen im Kurs: ${number(count)}.`,
    friends: (count) => `Neue Mitspielende in der Liga: ${number(count)}.`,
    league: (count) => `Neue Spiele in der Liga: ${number(count)}.`,
    advanced: (count) => `Spiele, die in der Datei weiter waren und es nun auch hier sind: ${number(count)}.`,
    replaced: (count) =>
      `Durch die Datei ersetzte Ergebnisse: ${number(count)}. Die bisherigen sind unten beiseitegelegt.`,
    keptBeside: (count) =>
      `Spiele, die von denen hier abweichen: ${number(count)}. Die aus der Datei sind unten beiseitegelegt.`,
    alreadyAside: (count) =>
      `In der Datei beiseitegelegte oder unlesbare Einträge: ${number(count)}. Sie stehen unten.`,
    shortened: (count) => `Partien, in denen ein langer Name gekürzt wurde: ${number(count)}.`,
  },
  aside: 'Beiseitegelegt',
  asideWhy: 'Was beiseitegelegt ist, zählt nicht, bleibt aber erhalten, auch in Backups.',
  reasons: {
    replaced: 'Ein Import hat es ersetzt.',
    imported: 'Importiert, aber dazu gab es schon ein anderes Spiel.',
    unsaved: 'Gespielt, als der Speicher ausfiel und ein anderes Spiel gespeichert war.',
    swapped: 'Ein anderes Spiel wurde dafür zurückgeholt.',
    unreadable: 'Es ließ sich nicht lesen.',
  },
  unknownRecord: 'Unbekannter Eintrag',
  friendsGame: 'Spiel eines Freundes',
  doesNotReplay: 'Nicht nachspielbar',
  restore: 'Zurückholen',
  restoreTitle: 'Dieses Spiel zurückholen?',
  restoreWhy:
    'Ein Spiel an seiner Stelle wird samt Ergebnis beiseitegelegt, du kannst also zurücktauschen. Für die Serie zählt das Spiel, das gilt.',
  restored: 'Zurückgeholt',
  open: 'Öffnen',
};
