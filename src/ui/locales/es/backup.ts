import type { backup as english } from '../en/backup.ts';
import { number } from '../language.ts';

export const backup: typeof english = {
  why: 'Tus partidas solo se guardan en este dispositivo. Caben todas en un archivo.',
  tablesLeftOut:
    'Una mesa en varios móviles no va en el archivo. Cuando su partida termina, queda en la copia del anfitrión.',
  export: 'Exportar una copia',
  exportFailed: 'No se pudo leer el almacenamiento, así que no hay nada que exportar.',
  importWhy: 'Lo importado se suma a lo que ya hay. Puedes repetirlo sin riesgo.',
  import: 'Importar una copia',
  checking: 'Comprobando cada partida…',
  imported: (results, games) =>
    `Copia importada. Resultados nuevos: ${number(results)}. Partidas sin terminar nuevas: ${number(games)}.`,
  faults: {
    'too-large': 'Este archivo supera los 50 MB, demasiado para una copia.',
    'not-json':
      'Este archivo está cortado, dañado o no es JSON. Si un editor lo guardó como UTF-16 («Unicode»), guárdalo de nuevo como UTF-8.',
    'not-a-backup': 'Este archivo no es una copia de ShiftRummy.',
    newer: 'Esta copia necesita un ShiftRummy más reciente. Actualiza y vuelve a intentarlo.',
    altered: 'Esta copia se alteró después de exportarla.',
    'bad-field': 'Esta copia está dañada aquí:',
    'bad-game': 'Esta partida de la copia no se puede reproducir:',
    failed: 'La importación falló. Puede que el dispositivo esté lleno o que el almacenamiento no responda.',
  },
  unchanged: 'No se cambió nada.',
  exportPartial:
    'Esta copia es parcial. No se pudo leer el almacenamiento, así que solo tiene las partidas jugadas desde el fallo. Conserva tus copias anteriores.',
  report: {
    others: (count) => `Prácticas terminadas y partidas de amigos añadidas: ${number(count)}.`,
    course: (count) => `Medallas del curso añadidas o mejoradas: ${number(count)}.`,
    friends: (count) => `Amigos añadidos a la liga: ${number(count)}.`,
    league: (count) => `Partidas añadidas a la liga: ${number(count)}.`,
    advanced: (count) =>
      `Partidas que iban más avanzadas en el archivo y se pusieron al día: ${number(count)}.`,
    replaced: (count) =>
      `Resultados sustituidos por los del archivo: ${number(count)}. Los de aquí quedan apartados abajo.`,
    keptBeside: (count) =>
      `Partidas distintas de las de aquí: ${number(count)}. Las del archivo quedan apartadas abajo.`,
    alreadyAside: (count) =>
      `Registros apartados o ilegibles en el archivo: ${number(count)}. Aparecen abajo.`,
    shortened: (count) => `Partidas en las que se acortó un nombre largo: ${number(count)}.`,
  },
  aside: 'Apartado',
  asideWhy: 'Lo apartado no cuenta, pero se conserva y las copias lo incluyen.',
  reasons: {
    replaced: 'Una importación la sustituyó.',
    imported: 'Importada, pero este reparto ya tenía otra partida.',
    unsaved: 'Jugada mientras fallaba el almacenamiento, con otra partida guardada.',
    swapped: 'Se restauró otra partida en su lugar.',
    unreadable: 'No se pudo leer.',
  },
  unknownRecord: 'Registro desconocido',
  friendsGame: 'Partida de un amigo',
  doesNotReplay: 'No se puede reproducir',
  restore: 'Restaurar',
  restoreTitle: '¿Restaurar esta partida?',
  restoreWhy:
    'La partida que ocupe su lugar se aparta con su resultado, así que puedes volver a cambiarlas. La racha sigue a la que queda.',
  restored: 'Restaurada',
  open: 'Abrir',
};
