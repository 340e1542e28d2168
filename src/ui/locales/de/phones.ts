import type { phones as english } from '../en/phones.ts';
import { number } from '../language.ts';

export const phones: typeof english = {
  yourName: 'Dein Name',
  needsName: 'Gib einen Namen ein, damit die anderen wissen, wer du bist.',
  inviteWhy: 'Alle spielen am eigenen Handy, ohne Konto. Deines gibt die Karten.',
  openTable: 'Tisch eröffnen',
  relay: 'Relay',
  relayAddress: 'Adresse eines MQTT-Brokers über WebSocket',
  relayOptional: 'Leer lassen, um das Relay dieser Website zu nutzen.',
  noRelay: {
    none: 'Handys erreichen sich nur über ein Relay, und diese Website hat keines. Gib die Adresse eines Relays ein oder reicht ein Handy herum.',
    offline:
      'Diese Website ist nicht erreichbar. Geh online und versuche es erneut oder reicht ein Handy herum.',
  },
  relayFaults: {
    'not-an-address': 'Das ist keine Relay-Adresse. Sie sieht so aus: wss://example.org/mqtt.',
    insecure: 'Eine HTTPS-Seite kann nur ein Relay nutzen, dessen Adresse mit wss:// beginnt.',
  },
  passOnePhone: 'Ein Handy herumreichen',
  tryAgain: 'Erneut versuchen',
  notStored: 'Der Browser konnte den Tisch nicht speichern. Schaffe Platz oder verlasse den privaten Modus.',

  joinTitle: 'Du bist eingeladen',
  joinWhy: 'Spiele Rommé mit 13 Karten mit Freunden, alle am eigenen Handy.',
  foreignRelay: (host) =>
    `Dieser Tisch nutzt das Relay ${host}, das nicht zu dieser Website gehört. Es sieht deine Netzwerkadresse, aber keine Karten oder Namen.`,
  blockedRelay: 'Diese App erreicht das Relay des Tisches nicht. Öffne die Einladung stattdessen im Browser.',
  knock: 'Anklopfen',
  connectAndKnock: 'Verbinden und anklopfen',
  knockAgain: 'Erneut anklopfen',

  scan: 'Scanne den Code oder sende den Link.',
  qrCode: 'QR-Code der Einladung',
  invitation: 'Einladung',
  copy: 'Kopieren',
  copyByHand: 'Der Link ist markiert. Kopiere ihn aus dem Feld.',
  message: (link) => `Spiel Rommé mit mir: ${link}`,
  network: 'Adresse dieses Computers im Netzwerk',
  localOnly:
    'Dieser Link funktioniert nur auf diesem Computer. Für Handys in deinem Netzwerk starte das Spiel mit:',
  noNetwork:
    'Dieser Computer ist in keinem Netzwerk, der Link funktioniert also nur hier. Verbinde ihn und lade neu.',
  localRelay:
    'Das Relay dieses Tisches hat die lokale Adresse dieses Computers, die kein anderes Gerät erreicht.',

  players: 'Spieler',
  host: 'Gastgeber',
  addBot: 'Bot hinzufügen',
  remove: (name) => `${name} entfernen`,
  coachAllowed: 'Trainer erlaubt',
  noCoach: 'Ohne Trainer',
  changeRules: 'Regeln ändern',
  startWith: (count) => `Mit ${number(count)} Spielern starten`,
  needsPlayers: 'Warten auf Spieler',
  waitsForStart: (name) => `${name} startet die Partie.`,
  knocks: (name) => `${name} klopft an.`,
  admit: 'Hereinlassen',
  refuse: 'Ablehnen',
  giveSeat: (name) => `Platz von ${name} geben`,
  noSeat: 'Alle Plätze sind besetzt. Übergib zuerst einen an einen Bot, dann kannst du ihn vergeben.',
  toBot: (name) => `Platz von ${name} an einen Bot geben`,
  toBotWhy:
    'Der Bot spielt mit denselben Karten weiter. Klopft die Person wieder an, kannst du den Platz zurückgeben.',
  closeTable: 'Tisch schließen',
  leaveTable: 'Tisch verlassen',
  changeRelay: 'Relay ändern',

  door: {
    calling: 'Verbinden …',
    'host-away':
      'Der Gastgeber ist nicht da. Es geht weiter, sobald der Tisch auf seinem Handy geöffnet ist.',
    knocking: 'Warte, bis der Gastgeber dich hereinlässt.',
    full: 'Kein Platz ist frei. Der Gastgeber kann dir trotzdem einen geben.',
    'shut-out': 'Der Gastgeber hat dich abgelehnt oder deinen Platz vergeben.',
    ended: 'Der Gastgeber hat den Tisch geschlossen.',
    'guest-must-update': 'Der Gastgeber hat ein neueres ShiftRummy. Aktualisiere deines, um mitzuspielen.',
    'host-must-update': 'Der Gastgeber hat ein älteres ShiftRummy und muss es aktualisieren.',
  },
  unreachable: (host) =>
    `Das Relay ${host} antwortet nicht. Prüfe deine Verbindung und ob das Relay läuft. Es wird weiter versucht …`,
  guestMustUpdate: (name) => `${name} hat ein älteres ShiftRummy und muss es aktualisieren.`,
  hostMustUpdate: (name) =>
    `${name} hat ein neueres ShiftRummy. Aktualisiere deines, um zusammen zu spielen.`,
  away: (names) => `Abwesend: ${names}`,
  hostAway: (name) => `${name} (Gastgeber) ist nicht da. Das Spiel wartet so lange.`,
  hostLongAway:
    'Der Gastgeber ist schon länger weg und hat den Tisch vielleicht geschlossen. Du kannst warten oder den Tisch verlassen.',
  keepOpen: 'Du bist raus, aber dein Handy gibt die Karten. Lass den Tisch für die anderen offen.',
  mayWatch: 'Du bist aus dieser Partie raus. Du kannst bleiben und zuschauen.',
  allHere: 'Alle sind da.',
  stops: {
    missing: 'Dieser Tisch ist nicht auf diesem Gerät. Öffne seine Einladung, um beizutreten.',
    unreadable:
      'Der Spielstand dieses Tisches ist nicht lesbar und bleibt unverändert. Ein Update kann helfen.',
    'other-tab': 'Dieser Tisch ist jetzt in einem anderen Tab geöffnet.',
    failed:
      'Der Tisch wurde angehalten, weil er sich nicht speichern oder nachspielen ließ. Der letzte gespeicherte Zug gilt.',
  },
  playHere: 'Hier spielen',

  playersAndReactions: 'Spieler und Reaktionen',
  reactions: {
    clap: 'Gut gespielt',
    laugh: 'Haha',
    wow: 'Wow',
    sad: 'Oh nein',
    think: 'Hmm',
    heart: 'Toll',
  },
  othersPlayOn: 'Die nächste Runde hat begonnen.',
  waitsForRejoin: 'Die nächste Runde beginnt, sobald sich alle entschieden haben.',
  rematchBegun: 'Die Revanche hat begonnen.',
  missedResult:
    'Die letzte Partie ging zu Ende, während du weg warst. Das Ergebnis steht auf dem Handy des Gastgebers.',
  mayRematch: (name) => `${name} kann eine Revanche starten.`,
};
