import { translated } from '../language.ts';

export const notices = {
  unsaved: 'Moves are not being saved.',
  setAside: 'An unreadable record was set aside.',
  newDay: 'A new day’s games are here.',
  update: 'An update is ready.',
  applyUpdate: 'Update',
  stalled: 'Storage is not answering. Moves are not being saved.',
  gaveWay: 'A different game was saved for this deal. Your unsaved moves are set aside.',
};

export const noticeWords = translated('notices', notices);
