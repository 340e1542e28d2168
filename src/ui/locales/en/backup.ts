import { number, translated } from '../language.ts';

export const backup = {
  why: 'Your games are kept on this device alone. One file holds them all.',
  tablesLeftOut:
    'A table across phones is not in the file. Once its match is over, that match is in the host’s backup.',
  export: 'Export a backup',
  exportFailed: 'Storage could not be read, so there is nothing to export.',
  importWhy: 'Importing adds to what is here. It is safe to repeat.',
  import: 'Import a backup',
  checking: 'Checking every game…',
  imported: (results: number, games: number) =>
    `Imported. New results: ${number(results)}. New unfinished games: ${number(games)}.`,
  faults: {
    'too-large': 'This file is over 50 MB, which is too large for a backup.',
    'not-json':
      'This file is cut short, damaged or not JSON. If an editor saved it as UTF-16 (“Unicode”), save it again as UTF-8.',
    'not-a-backup': 'This file is not a ShiftRummy backup.',
    newer: 'This backup needs a newer ShiftRummy. Update, and try again.',
    altered: 'This backup has been altered since it was exported.',
    'bad-field': 'This backup is damaged here:',
    'bad-game': 'This game in the backup does not replay:',
    failed: 'The import failed. The device may be full, or its storage may not be answering.',
  },
  unchanged: 'Nothing was changed.',
  exportPartial:
    'This backup is partial. Storage could not be read, so it holds only the games played since it failed. Keep your earlier backups.',
  report: {
    others: (count: number) => `Finished practice games and friends’ games added: ${number(count)}.`,
    course: (count: number) => `Course medals added or improved: ${number(count)}.`,
    friends: (count: number) => `Friends added to the league: ${number(count)}.`,
    league: (count: number) => `Games added to the league: ${number(count)}.`,
    advanced: (count: number) =>
      `Games that were further on in the file, and now are here too: ${number(count)}.`,
    replaced: (count: number) =>
      `Results replaced by the file’s: ${number(count)}. The ones from here are set aside below.`,
    keptBeside: (count: number) =>
      `Games that differ from the ones here: ${number(count)}. The file’s are set aside below.`,
    alreadyAside: (count: number) =>
      `Records that were set aside or unreadable in the file: ${number(count)}. They are listed below.`,
    shortened: (count: number) => `Matches in which a long name was shortened: ${number(count)}.`,
  },
  aside: 'Set aside',
  asideWhy: 'What is set aside counts for nothing, but is kept, and backups include it.',
  reasons: {
    replaced: 'An import replaced it.',
    imported: 'Imported, but this deal had another game.',
    unsaved: 'Played while storage was failing, and another game was saved.',
    swapped: 'Another game was restored in its place.',
    unreadable: 'It could not be read.',
  },
  unknownRecord: 'Unknown record',
  friendsGame: 'A friend’s game',
  doesNotReplay: 'Does not replay',
  restore: 'Restore',
  restoreTitle: 'Restore this game?',
  restoreWhy:
    'Any game now in its place is set aside with its result, so you can swap back. Your streak follows the game that stands.',
  restored: 'Restored',
  open: 'Open',
};

export const backupWords = translated('backup', backup);
