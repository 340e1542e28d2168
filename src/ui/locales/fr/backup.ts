import type { backup as english } from '../en/backup.ts';
import { number } from '../language.ts';

export const backup: typeof english = {
  why: 'Vos parties ne sont gardées que sur cet appareil. Un seul fichier les contient toutes.',
  tablesLeftOut:
    'Une table sur plusieurs téléphones n’est pas dans le fichier. Une fois son match terminé, il figure dans la sauvegarde de l’hôte.',
  export: 'Exporter une sauvegarde',
  exportFailed: 'Le stockage est illisible : il n’y a rien à exporter.',
  importWhy: 'L’import s’ajoute à ce qui est déjà là. Vous pouvez le refaire sans risque.',
  import: 'Importer une sauvegarde',
  checking: 'Vérification de chaque partie…',
  imported: (results, games) =>
    `Import terminé. Nouveaux résultats : ${number(results)}. Nouvelles parties en cours : ${number(games)}.`,
  faults: {
    'too-large': 'Ce fichier dépasse 50 Mo, c’est trop pour une sauvegarde.',
    'not-json':
      'Ce fichier est tronqué, abîmé ou n’est pas du JSON. Si un éditeur l’a enregistré en UTF-16 (« Unicode »), réenregistrez-le en UTF-8.',
    'not-a-backup': 'Ce fichier n’est pas une sauvegarde ShiftRummy.',
    newer: 'Cette sauvegarde demande un ShiftRummy plus récent. Mettez à jour et réessayez.',
    altered: 'Cette sauvegarde a été modifiée depuis son export.',
    'bad-field': 'Cette sauvegarde est abîmée ici :',
    'bad-game': 'Cette partie de la sauvegarde ne peut pas être rejouée :',
    failed: 'L’import a échoué. L’appareil est peut-être plein, ou son stockage ne répond pas.',
  },
  unchanged: 'Rien n’a été modifié.',
  exportPartial:
    'Cette sauvegarde est partielle. Le stockage est illisible : elle ne contient que les parties jouées depuis la panne. Gardez vos sauvegardes précédentes.',
  report: {
    others: (count) => `Entraînements terminés et parties d’amis ajoutés : ${number(count)}.`,
    course: (count) => `Médailles du parcours ajoutées ou améliorées : ${number(count)}.`,
    friends: (count) => `Amis ajoutés à la ligue : ${number(count)}.`,
    league: (count) => `Parties ajoutées à la ligue : ${number(count)}.`,
    advanced: (count) => `Parties plus avancées dans le fichier, mises à jour ici : ${number(count)}.`,
    replaced: (count) =>
      `Résultats remplacés par ceux du fichier : ${number(count)}. Ceux d’ici sont mis de côté ci-dessous.`,
    keptBeside: (count) =>
      `Parties différentes de celles d’ici : ${number(count)}. Celles du fichier sont mises de côté ci-dessous.`,
    alreadyAside: (count) =>
      `Données mises de côté ou illisibles dans le fichier : ${number(count)}. Elles figurent ci-dessous.`,
    shortened: (count) => `Matchs où un nom trop long a été raccourci : ${number(count)}.`,
  },
  aside: 'Mis de côté',
  asideWhy: 'Ce qui est mis de côté ne compte pas, mais reste gardé, y compris dans les sauvegardes.',
  reasons: {
    replaced: 'Un import l’a remplacée.',
    imported: 'Importée, mais cette donne avait déjà une partie.',
    unsaved: 'Jouée pendant une panne du stockage, alors qu’une autre était enregistrée.',
    swapped: 'Une autre partie a été rétablie à sa place.',
    unreadable: 'La lecture a échoué.',
  },
  unknownRecord: 'Donnée inconnue',
  friendsGame: 'Partie d’un ami',
  doesNotReplay: 'Impossible à rejouer',
  restore: 'Rétablir',
  restoreTitle: 'Rétablir cette partie ?',
  restoreWhy:
    'La partie qui occupe sa place est mise de côté avec son résultat : vous pourrez revenir en arrière. La série suit la partie en place.',
  restored: 'Rétablie',
  open: 'Ouvrir',
};
