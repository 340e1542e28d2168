import type { league as english } from '../en/league.ts';
import { number } from '../language.ts';

export const league: typeof english = {
  title: 'Liga',
  seeLeague: 'Ver la liga',
  friendsDay: 'Día compartido',
  earlier: 'Semana anterior',
  later: 'Semana siguiente',
  overall: 'General',
  you: 'Tú',
  friend: 'Rival',
  noFriends:
    'Comparte tu día, y abre o pega lo que te respondan tus amigos. Sus medallas se clasifican aquí, solo en este dispositivo.',
  noGames: 'Sin partidas esta semana',
  hidden: 'Oculta',
  hiddenWhy: 'La partida de hoy de un amigo queda oculta, y no cuenta, hasta que tú también la juegues.',
  playToSee: 'Juega este reparto para ver el resultado.',
  played: 'Jugada',
  judging: 'Calculando las medallas…',
  judgingFailed:
    'Algunas medallas no se pudieron calcular y faltan en la tabla. Vuelve a abrir la liga para reintentarlo.',
  readFailed: 'No se pudo leer el almacenamiento, así que no se puede mostrar la liga.',
  addGames: 'Añade partidas de tus amigos',
  add: 'Añadir a la liga',
  checking: 'Comprobando cada partida…',
  filingFailed:
    'No se añadió nada a la liga. Puede que el dispositivo esté lleno o que su almacenamiento no responda.',
  rename: 'Tu nombre para esta persona',
  removeTitle: '¿Eliminar a esta persona?',
  removeWhy:
    'Todas sus partidas se borrarán de este dispositivo. Si abres o pegas un enlace suyo, volverá a la liga.',
  pasteLimits: (characters, links) =>
    `Hasta ${number(characters)} caracteres y ${number(links)} enlaces cada vez.`,
  friendLimit: (count) => `En una liga caben hasta ${number(count)} amigos.`,
  fates: {
    filed: (count) => `Partidas añadidas a la liga: ${number(count)}.`,
    known: (count) => `Partidas que ya estaban en la liga: ${number(count)}.`,
    second: (count) => `Segundos intentos, que no cuentan: ${number(count)}.`,
    own: (count) => `Partidas tuyas: ${number(count)}.`,
    practice: (count) => `Partidas de práctica, que no cuentan: ${number(count)}.`,
    noSender: (count) =>
      `Partidas fuera de la liga, porque su enlace antiguo no dice quién lo envía: ${number(count)}.`,
    full: (count) =>
      `Partidas omitidas porque la liga está llena: ${number(count)}. Elimina a alguien para hacer sitio.`,
    future: (count) => `Partidas de un día que aún no ha llegado: ${number(count)}.`,
    broken: (count) => `Enlaces cortados o alterados: ${number(count)}.`,
    newer: (count) => `Enlaces que necesitan un ShiftRummy más reciente: ${number(count)}.`,
  },
};
