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
  noConnection: 'Keine Verbindung. Dein Spiel bleibt erhalten, aber dieser Teil lässt sich nur online laden.',
  crashed: 'Etwas ging schief',
  crashedWhy: 'Deine gespeicherten Spiele sind noch da. Lade neu, um weiterzuspielen.',
  reload: 'Neu laden',
};
