import type { notices as english } from '../en/notices.ts';

export const notices: typeof english = {
  unsaved: 'Les coups ne sont pas enregistrés.',
  setAside: 'Une donnée illisible a été écartée.',
  newDay: 'Les nouveaux jeux du jour sont là.',
  update: 'Une mise à jour est prête.',
  applyUpdate: 'Installer',
  stalled: 'Le stockage ne répond pas. Les coups ne sont pas enregistrés.',
  gaveWay: 'Une autre partie était enregistrée. Vos coups non enregistrés sont mis de côté.',
};
