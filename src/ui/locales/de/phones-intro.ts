import type { phonesIntro as english } from '../en/phones-intro.ts';

export const phonesIntro: typeof english = {
  invite: 'Einladen',
  title: 'Auf mehreren Handys',
  roles: { host: 'Dein Tisch', guest: 'Tisch von Freunden' },
  stages: { lobby: 'Nicht begonnen', playing: 'Im Spiel', over: 'Partie beendet' },
  removeWhy: {
    host: 'Niemand kann dann mehr daran spielen. Eine laufende Partie geht verloren, eine beendete bleibt erhalten.',
    guest: 'Dieses Gerät gibt seinen Platz auf. Um zurückzukommen, öffne die Einladung und klopfe erneut an.',
  },
  help: {
    invite:
      'Tippe bei einer neuen Partie auf Einladen. Die anderen scannen den Code oder öffnen den Link, und du lässt sie herein.',
    away: 'Alle können gehen und über die Startseite zurückkommen. Fehlt der Gastgeber, wartet das Spiel.',
    trust: 'Das Gerät des Gastgebers gibt die Karten. Wer es kontrolliert, könnte sie also einsehen.',
  },
};
