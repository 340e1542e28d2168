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
  inAppWarning:
    'Was du hier spielst, bleibt in dieser App. Öffne ShiftRummy über ihr Menü in deinem Browser.',
  needsHttps:
    'Unter dieser Adresse braucht ShiftRummy eine Verbindung. Zum Installieren und Offline-Spielen öffne es über eine Adresse, die mit https:// beginnt.',
  needsBrowser:
    'Hier lässt sich ShiftRummy weder installieren noch offline spielen. Öffne es in einem normalen Fenster deines Browsers.',
  kept: 'Dieser Browser hat zugesagt, deine Spiele zu behalten.',
  notKept: 'Dieser Browser kann deine Spiele löschen, wenn der Platz knapp wird. Lege ein Backup an.',
  remindAt: 'Täglich erinnern um',
  addToCalendar: 'In den Kalender',
  openTheFile:
    'Das speichert eine kleine Datei. Öffne sie mit deiner Kalender-App oder importiere sie dort, um die Erinnerung einzutragen.',
  event: 'Das heutige ShiftRummy spielen',
};
