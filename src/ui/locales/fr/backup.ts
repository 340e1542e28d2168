import type { backup as english } from '../en/backup.ts';
import { number, plural } from '../language.ts';

export const backup: typeof english = {
  why: 'Vos parties ne sont gardées que sur cet appareil. Un seul fichier les contient toutes.',
  export: 'Exporter une sauvegarde',
  exportFailed: 'Le stockage est illisible : il n’y a rien à exporter.',
  importWhy: 'L’import s’ajoute à ce qui est déjà là. Vous pouvez le refaire sans risque.',
  import: 'Importer une sauvegarde',
  checking: 'Vérification de chaque partie…',
  imported: (results, games) =>
    `Import terminé. Nouveaux résultats : ${number(results)}. Nouvelles parties en cours : ${number(games)}.`,
  aside: (count) =>
    plural(count, {
      one: '# donnée est écartée. Les sauvegardes l’incluent.',
      other: '# données sont écartées. Les sauvegardes les incluent.',
    }),
  faults: {
    'too-large': 'Ce fichier dépasse 50 Mo, c’est trop pour une sauvegarde.',
    'not-json': 'Ce fichier est tronqué, abîmé ou n’est pas du JSON.',
    'not-a-backup': 'Ce fichier n’est pas une sauvegarde ShiftRummy.',
    newer: 'Cette sauvegarde demande un ShiftRummy plus récent. Mettez à jour et réessayez.',
    altered: 'Cette sauvegarde a été modifiée depuis son export.',
    'bad-field': 'Cette sauvegarde est abîmée ici :',
    'bad-game': 'Cette partie de la sauvegarde ne peut pas être rejouée :',
    failed: 'L’import a échoué. L’appareil est peut-être plein.',
  },
  unchanged: 'Rien n’a été modifié.',
};
