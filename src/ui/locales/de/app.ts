import { type Messages, number } from '../language.ts';

export const app: Pick<Messages, 'shell' | 'cards' | 'settings' | 'notices' | 'install'> = {
  shell: {
    games: { rummy: 'Rommé', maze: 'Labyrinth', table: '13 Karten' },
    home: 'Start',
    close: 'Schließen',
    cancel: 'Abbrechen',
    settings: 'Einstellungen',
    howToPlay: 'Spielregeln',
    practice: 'Übung',
    dayNumber: (day) => `Nr. ${number(day)}`,
    todaysGames: 'Spiele des Tages',
    noSuchPage: 'Seite nicht gefunden',
    noSuchPageWhy: 'Diese Adresse führt in ShiftRummy nirgendwohin. Vielleicht ist sie abgeschnitten.',
    noSuchDeal: 'Spiel nicht gefunden',
    noSuchDealWhy:
      'Die Kennung eines Spiels ist ein Datum ab 2026-01-01 oder besteht aus bis zu 24 Zeichen (a–z, 0–9 und -) mit einem Buchstaben vorn.',
    notYet: 'Noch nicht gegeben',
    notYetWhy: 'Dieses Spiel öffnet an seinem Tag.',
    crashed: 'Etwas ging schief',
    crashedWhy: 'Deine gespeicherten Spiele sind noch da. Lade neu, um weiterzuspielen.',
    reload: 'Neu laden',
  },

  cards: {
    ranks: { A: 'Ass', J: 'Bube', Q: 'Dame', K: 'König' },
    suits: { S: 'Pik', H: 'Herz', D: 'Karo', C: 'Kreuz' },
    card: (rank, suit) => `${suit} ${rank}`,
    others: { '**': 'Stern', x2: 'Gold mal 2', x3: 'Gold mal 3', JK: 'Joker' },
  },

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
