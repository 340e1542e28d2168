import type { Messages } from '../language.ts';

export const app: Pick<Messages, 'settings' | 'notices' | 'install'> = {
  settings: {
    look: 'Aussehen',
    feel: 'Effekte',
    play: 'Spiel',
    language: 'Sprache',
    automatic: 'Automatisch',
    theme: 'Design',
    themes: { light: 'Hell', dark: 'Dunkel' },
    switches: {
      fourColour: 'Vierfarbiges Blatt',
      highContrast: 'Hoher Kontrast',
      reduceMotion: 'Weniger Bewegung',
      sound: 'Ton',
      haptics: 'Vibration',
      confirmDrags: 'Jede Spur mit „Melden“ bestätigen',
      assistance: 'Hilfe am Tisch',
    },
    tableSpeed: 'Tempo der Gegner',
    speeds: { slow: 'Ruhig', normal: 'Normal', fast: 'Schnell', instant: 'Sofort' },
    privacy: 'Alles bleibt auf diesem Gerät. Kein Konto, kein Tracking.',
  },

  notices: {
    unsaved: 'Züge werden nicht gespeichert.',
    setAside: 'Unlesbarer Eintrag beiseitegelegt.',
    newDay: 'Die neuen Tagesspiele sind da.',
    update: 'Ein Update ist bereit.',
    applyUpdate: 'Laden',
  },

  install: {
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
  },
};
