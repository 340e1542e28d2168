import type { notices as english } from '../en/notices.ts';

export const notices: typeof english = {
  unsaved: 'Las jugadas no se están guardando.',
  setAside: 'Se apartó un registro ilegible.',
  newDay: 'Ya están los juegos del nuevo día.',
  update: 'Hay una versión nueva.',
  applyUpdate: 'Actualizar',
  stalled: 'El almacenamiento no responde. Las jugadas no se están guardando.',
  gaveWay: 'Ya había otra partida guardada. Tus jugadas sin guardar se apartaron.',
};
