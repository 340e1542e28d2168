import { number, plural, translated } from '../language.ts';

export const backup = {
  why: 'Your games are kept on this device alone. One file holds them all.',
  export: 'Export a backup',
  exportFailed: 'Storage could not be read, so there is nothing to export.',
  importWhy: 'Importing adds to what is here. It is safe to repeat.',
  import: 'Import a backup',
  checking: 'Checking every game…',
  imported: (results: number, games: number) =>
    `Imported. New results: ${number(results)}. New unfinished games: ${number(games)}.`,
  aside: (count: number) =>
    plural(count, {
      one: '# record is set aside. Backups include it.',
      other: '# records are set aside. Backups include them.',
    }),
  faults: {
    'too-large': 'This file is over 50 MB, which is too large for a backup.',
    'not-json': 'This file is cut short, damaged or not JSON.',
    'not-a-backup': 'This file is not a ShiftRummy backup.',
    newer: 'This backup needs a newer ShiftRummy. Update, and try again.',
    altered: 'This backup has been altered since it was exported.',
    'bad-field': 'This backup is damaged here:',
    'bad-game': 'This game in the backup does not replay:',
    failed: 'The import failed. The device may be full.',
  },
  unchanged: 'Nothing was changed.',
};

export const backupWords = translated('backup', backup);
