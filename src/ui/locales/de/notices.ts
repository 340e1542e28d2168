import type { notices as english } from '../en/notices.ts';

export const notices: typeof english = {
  unsaved: 'Züge werden nicht gespeichert.',
  setAside: 'Unlesbarer Eintrag beiseitegelegt.',
  newDay: 'Die neuen Tagesspiele sind da.',
  update: 'Ein Update ist bereit.',
  applyUpdate: 'Laden',
  stalled: 'Der Speicher antwortet nicht. Züge werden nicht gespeichert.',
  gaveWay: 'Ein anderes Spiel war gespeichert. Deine ungespeicherten Züge sind beiseitegelegt.',
};
