import type { league as english } from '../en/league.ts';
import { number } from '../language.ts';

export const league: typeof english = {
  title: 'Liga',
  seeLeague: 'Zur Liga',
  friendsDay: 'Geteilter Tag',
  earlier: 'Vorige Woche',
  later: 'Nächste Woche',
  overall: 'Gesamt',
  you: 'Du',
  friend: 'Gast',
  noFriends:
    'Teile deinen Tag und öffne, was die anderen zurückschicken, oder füge es ein. Ihre Medaillen werden hier gewertet, nur auf diesem Gerät.',
  noGames: 'Kein Spiel in dieser Woche',
  hidden: 'Verdeckt',
  hiddenWhy:
    'Die heutigen Spiele der anderen bleiben verdeckt und zählen erst, wenn du sie auch gespielt hast.',
  playToSee: 'Spiel es selbst, um das Ergebnis zu sehen.',
  played: 'Gespielt',
  judging: 'Medaillen werden berechnet…',
  judgingFailed:
    'Einige Medaillen ließen sich nicht berechnen und fehlen in der Tabelle. Öffne die Liga für einen neuen Versuch.',
  readFailed: 'Der Speicher ließ sich nicht lesen, darum kann die Liga nicht gezeigt werden.',
  addGames: 'Spiele der anderen eintragen',
  add: 'In die Liga eintragen',
  checking: 'Jedes Spiel wird geprüft…',
  filingFailed:
    'Nichts wurde in die Liga eingetragen. Vielleicht ist das Gerät voll oder sein Speicher antwortet nicht.',
  rename: 'Dein Name für diese Person',
  removeTitle: 'Diese Person entfernen?',
  removeWhy:
    'Alle ihre Spiele werden von diesem Gerät gelöscht. Öffnest du einen Link von ihr oder fügst ihn ein, ist sie wieder dabei.',
  pasteLimits: (characters, links) =>
    `Bis zu ${number(characters)} Zeichen und ${number(links)} Links auf einmal.`,
  friendLimit: (count) => `Eine Liga fasst bis zu ${number(count)} Mitspielende.`,
  fates: {
    filed: (count) => `Neue Spiele in der Liga: ${number(count)}.`,
    known: (count) => `Spiele, die schon in der Liga waren: ${number(count)}.`,
    second: (count) => `Zweite Versuche, die nicht zählen: ${number(count)}.`,
    own: (count) => `Deine eigenen Spiele: ${number(count)}.`,
    practice: (count) => `Übungsspiele, die nicht zählen: ${number(count)}.`,
    noSender: (count) => `Nicht in der Liga, weil der ältere Link keinen Absender nennt: ${number(count)}.`,
    full: (count) =>
      `Ausgelassene Spiele, weil die Liga voll ist: ${number(count)}. Entferne jemanden, um Platz zu schaffen.`,
    future: (count) => `Spiele eines Tages, der noch kommt: ${number(count)}.`,
    broken: (count) => `Abgeschnittene oder veränderte Links: ${number(count)}.`,
    newer: (count) => `Links, die ein neueres ShiftRummy brauchen: ${number(count)}.`,
  },
};
