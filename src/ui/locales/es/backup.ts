import type { backup as english } from '../en/backup.ts';
import { number, plural } from '../language.ts';

export const backup: typeof english = {
  why: 'Tus partidas solo se guardan en este dispositivo. Caben todas en un archivo.',
  export: 'Exportar una copia',
  exportFailed: 'No se pudo leer el almacenamiento, así que no hay nada que exportar.',
  importWhy: 'Lo importado se suma a lo que ya hay. Puedes repetirlo sin riesgo.',
  import: 'Importar una copia',
  checking: 'Comprobando cada partida…',
  imported: (results, games) =>
    `Copia importada. Resultados nuevos: ${number(results)}. Partidas sin terminar nuevas: ${number(games)}.`,
  aside: (count) =>
    plural(count, {
      one: 'Hay # registro apartado. Las copias lo incluyen.',
      other: 'Hay # registros apartados. Las copias los incluyen.',
    }),
  faults: {
    'too-large': 'Este archivo supera los 50 MB, demasiado para una copia.',
    'not-json': 'Este archivo está cortado, dañado o no es JSON.',
    'not-a-backup': 'Este archivo no es una copia de ShiftRummy.',
    newer: 'Esta copia necesita un ShiftRummy más reciente. Actualiza y vuelve a intentarlo.',
    altered: 'Esta copia se alteró después de exportarla.',
    'bad-field': 'Esta copia está dañada aquí:',
    'bad-game': 'Esta partida de la copia no se puede reproducir:',
    failed: 'La importación falló. Puede que el dispositivo esté lleno.',
  },
  unchanged: 'No se cambió nada.',
};
