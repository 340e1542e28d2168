import type { help as english } from '../en/help.ts';

export const help: typeof english = {
  play: 'Jouer',
  goal: {
    rummy:
      'Décalez lignes et colonnes pour former des combinaisons, puis tracez-les pour marquer. Vous avez quarante décalages.',
    twist: 'Le rami en peu de décalages, avec une règle qui change selon le jour de la semaine.',
    maze: 'Ouvrez six portes en un minimum de décalages. La clé de chacune est une combinaison.',
  },
  melds: 'Combinaisons',
  trace:
    'Glissez sur trois cases voisines ou plus, en tournant à volonté, ou touchez-les puis appuyez sur Poser. Revenez en arrière pour effacer.',
  run: 'Une suite monte ou descend de un en un, toutes couleurs permises. L’as est en bas ou en haut.',
  set: 'Une série réunit des cartes de même valeur.',
  standIn:
    'Étoiles et cases d’or sont des jokers : elles comblent tout trou, mais jamais au début ni à la fin.',
  shifts: 'Décalages',
  shift:
    'Une flèche décale sa rangée d’un cran, et ce qui sort revient de l’autre côté. Les cases posées se figent et les autres sautent par-dessus.',
  takeBack: 'Dans une partie du jour, seul le dernier coup peut être repris.',
  scoring: 'Barème',
  sum: 'Additionnez les valeurs : J 11, Q 12, K 13, joker 7. L’as vaut 14, ou 1 au bas d’une suite.',
  length: 'Quatre cases valent ×1,5, cinq ×2, six ou plus ×3.',
  flush: 'Une suite avec trois cartes de la même couleur vaut ×2.',
  gold: 'Les cases d’or multiplient, et se cumulent.',
  unspent: 'Terminez quand vous voulez : chaque décalage restant rapporte 8.',
  tight: 'Le mode Strict, à choisir avant le premier coup, n’admet que deux jokers par combinaison.',
  twists: 'Les sept variantes',
  unspentInTwist: 'Terminez quand vous voulez : chaque décalage restant rapporte 8, ou 100 en Épargne.',
  walls: 'Un tracé ne franchit ni mur ni porte fermée. Les tuiles glissent dessous.',
  anywhere:
    'Seule la clé de la prochaine porte se pose, où qu’elle soit. Le pion trouve son chemin tout seul.',
  mazeScore: 'Vous partez de 600, et chaque décalage coûte 15.',
  keyWorth:
    'Une clé ne rapporte aucun point. Seule la porte 6 regarde la valeur d’une combinaison, qui se calcule ainsi.',
  keyboard: 'Clavier',
  keys: {
    move: 'Parcourir le plateau',
    trace: 'Tracer une case ou activer une flèche',
    bank: 'Poser',
    slide: 'Décaler cette ligne ou colonne',
    rub: 'Effacer une case, ou tout',
    undo: 'Reprendre, rétablir',
    read: 'Faire lire la ligne ou la colonne',
  },
};
