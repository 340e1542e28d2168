import type { backup as english } from '../en/backup.ts';
import { number, plural } from '../language.ts';

export const backup: typeof english = {
  why: 'Deine Spiele liegen nur auf diesem Gerät. Eine Datei fasst sie alle.',
  export: 'Backup exportieren',
  exportFailed: 'Der Speicher ließ sich nicht lesen, daher gibt es nichts zu exportieren.',
  importWhy: 'Ein Import ergänzt, was schon da ist. Du kannst ihn gefahrlos wiederholen.',
  import: 'Backup importieren',
  checking: 'Jedes Spiel wird geprüft …',
  imported: (results, games) =>
    `Importiert. Neue Ergebnisse: ${number(results)}. Neue offene Spiele: ${number(games)}.`,
  aside: (count) =>
    plural(count, {
      one: '# Eintrag ist beiseitegelegt. Backups enthalten ihn.',
      other: '# Einträge sind beiseitegelegt. Backups enthalten sie.',
    }),
  faults: {
    'too-large': 'Diese Datei hat über 50 MB, zu viel für ein Backup.',
    'not-json': 'Diese Datei ist abgeschnitten, beschädigt oder kein JSON.',
    'not-a-backup': 'Diese Datei ist kein ShiftRummy-Backup.',
    newer: 'Dieses Backup braucht ein neueres ShiftRummy. Aktualisiere und versuche es noch einmal.',
    altered: 'Dieses Backup wurde nach dem Export verändert.',
    'bad-field': 'Dieses Backup ist hier beschädigt:',
    'bad-game': 'Dieses Spiel im Backup lässt sich nicht nachspielen:',
    failed: 'Der Import schlug fehl. Vielleicht ist das Gerät voll.',
  },
  unchanged: 'Nichts wurde geändert.',
};
