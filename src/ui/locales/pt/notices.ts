import type { notices as english } from '../en/notices.ts';

export const notices: typeof english = {
  unsaved: 'As jogadas não ficam guardadas.',
  setAside: 'Um item ilegível foi posto de lado.',
  newDay: 'Chegaram os jogos do novo dia.',
  update: 'Há uma nova versão.',
  applyUpdate: 'Atualizar',
  stalled: 'O armazenamento não responde. As jogadas não ficam guardadas.',
  gaveWay: 'Já havia outro jogo guardado. As jogadas não guardadas foram postas de lado.',
};
