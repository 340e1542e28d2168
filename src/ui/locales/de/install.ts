import type { install as english } from '../en/install.ts';

export const install: typeof english = {
  why: 'Installiert startet ShiftRummy vom Home-Bildschirm und läuft offline.',
  installed: 'ShiftRummy ist installiert.',
  useMenu: 'Suche im Browsermenü nach „Installieren“ oder „Zum Startbildschirm hinzufügen“.',
  steps: {
    share: 'Tippe auf „Teilen“.',
    add: 'Wähle „Zum Home-Bildschirm“.',
    open: 'Öffne es über sein Symbol.',
  },
  safariWarning:
    'Auf iPhone und iPad kann Safari deine Spiele nach einer Woche Pause löschen, und die installierte App startet leer. Exportiere erst ein Backup und importiere es dann in der App.',
  kept: 'Dieser Browser hat zugesagt, deine Spiele zu behalten.',
  notKept: 'Dieser Browser kann deine Spiele löschen, wenn der Platz knapp wird. Lege ein Backup an.',
  remindAt: 'Täglich erinnern um',
  addToCalendar: 'In den Kalender',
  event: 'Das heutige ShiftRummy spielen',
};
