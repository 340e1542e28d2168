import type { notices as english } from '../en/notices.ts';

export const notices: typeof english = {
  unsaved: 'Züge werden nicht gespeichert.',
  setAside: 'Unlesbarer Eintrag beiseitegelegt.',
  newDay: 'Die neuen Tagesspiele sind da.',
  update: 'Ein Update ist bereit.',
  applyUpdate: 'Laden',
};
