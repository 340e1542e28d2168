import { translated } from '../language.ts';

const notices = {
  unsaved: 'Moves are not being saved.',
  setAside: 'An unreadable record was set aside.',
  newDay: 'A new day’s games are here.',
  update: 'An update is ready.',
  applyUpdate: 'Update',
};

declare module '../language.ts' {
  interface Messages {
    notices: typeof notices;
  }
}

export const noticeWords = translated('notices', notices);
