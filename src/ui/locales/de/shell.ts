import type { shell as english } from '../en/shell.ts';
import { number } from '../language.ts';

export const shell: typeof english = {
  games: { mini: 'Mini', twist: 'Twist', rummy: 'Rommé', maze: 'Labyrinth', table: '13 Karten' },
  home: 'Start',
  close: 'Schließen',
  cancel: 'Abbrechen',
  settings: 'Einstellungen',
  howToPlay: 'Spielregeln',
  practice: 'Übung',
  late: 'Verspätet',
  dayNumber: (day) => `Nr. ${number(day)}`,
  todaysGames: 'Spiele des Tages',
  caughtUp: 'Mit dem gespeicherten Spiel abgeglichen.',
  noSuchPage: 'Seite nicht gefunden',
  noSuchPageWhy: 'Diese Adresse führt in ShiftRummy nirgendwohin. Vielleicht ist sie abgeschnitten.',
  noSuchDeal: 'Spiel nicht gefunden',
  noSuchDealWhy:
    'Die Kennung eines Spiels ist ein Datum ab 2026-01-01 oder besteht aus bis zu 24 Zeichen (a–z, 0–9 und -) mit einem Buchstaben vorn.',
  notYet: 'Noch nicht gegeben',
  notYetWhy: 'Dieses Spiel öffnet an seinem Tag.',
  noConnection: 'Keine Verbindung. Dein Spiel bleibt erhalten, aber dieser Teil lässt sich nur online laden.',
  crashed: 'Etwas ging schief',
  crashedWhy: 'Deine gespeicherten Spiele sind noch da. Lade neu, um weiterzuspielen.',
  reload: 'Neu laden',
};
