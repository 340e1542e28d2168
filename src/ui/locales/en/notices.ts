import { translated } from '../language.ts';

export const notices = {
  unsaved: 'Moves are not being saved.',
  setAside: 'An unreadable record was set aside.',
  newDay: 'A new day’s games are here.',
  update: 'An update is ready.',
  applyUpdate: 'Update',
};

export const noticeWords = translated('notices', notices);
