import { translated } from '../language.ts';

export const link = {
  pasteHere: 'Paste a link, a message or a whole chat',
  open: 'Open',
  joinTable: 'Open the invitation to a table',
  title: 'A friend’s game',
  accept: 'Play this deal',
  watch: 'Watch the replay',
  spoiler: 'This will spoil the deal',
  spoilerWhy: 'You have not finished this day’s game yet.',
  otherOpponent: 'The opponent in this game did not play as yours will.',
  faults: {
    'no-link': 'There is no shared game in this text.',
    'cut-off': 'This link was cut off. Copy all of it, or ask for it again.',
    altered: 'This link has been altered. Ask for it again.',
    newer: 'This link needs a newer ShiftRummy. Update, and try again.',
    'too-long': 'This is too long to be a link.',
    'too-much': 'This is too much to paste at once. Paste it in parts.',
  },
};

export const linkWords = translated('link', link);
