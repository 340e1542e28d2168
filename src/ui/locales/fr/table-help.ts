import type { tableHelp as english } from '../en/table-help.ts';

export const tableHelp: typeof english = {
  goal: 'Combinez vos 13 cartes avant les autres. Les points sont des pénalités : le total le plus bas gagne.',
  turn: 'Un tour',
  draw: 'Tirez dans la pioche ou la défausse : touchez-la, ou glissez une carte vers votre main.',
  discard: 'Jetez une carte, mais pas celle que vous venez de prendre dans la défausse.',
  group:
    'Glissez les cartes pour les ranger. Ou choisissez-en, puis touchez Grouper ou l’étiquette d’un groupe.',
  melds: 'Combinaisons',
  examples: {
    pure: 'Une suite de trois cartes ou plus d’une même couleur, sans joker.',
    sequence: 'La même chose, avec des jokers.',
    set: 'Brelan ou carré, de couleurs toutes différentes. Les jokers sont admis.',
    invalid: 'L’as est en bas ou en haut, jamais les deux.',
  },
  printed: 'Les deux jokers imprimés le restent à chaque donne. En petit, une étoile les représente.',
  wild: 'On retourne une carte. Toutes celles de sa valeur sont des jokers pour la donne. Sur ces images, ce sont les 8.',
  declaring: 'Déclarer',
  declare:
    'Piochez, écartez une carte et étalez les 13 autres. Chaque groupe doit être une combinaison, dont une suite franche.',
  invalid: 'Une fausse déclaration coûte 80 points.',
  points: 'Points',
  counted:
    'Les autres comptent leurs cartes non combinées, jusqu’à 80. A, K, Q et J valent 10, les jokers 0, et le reste son chiffre.',
  drops: 'Passer coûte 20 avant d’avoir pioché, et 40 ensuite. Dans un match en 201, c’est 25 et 50.',
  goodPlay: 'Bien jouer',
  tips: {
    pure: 'Formez d’abord la suite franche. Sans elle, pas de déclaration.',
    middle: 'Gardez les cartes moyennes. Elles entrent dans plus de suites que les rois et les as.',
    jokers: 'Gardez vos jokers. Ils comblent tout trou et ne comptent pas.',
    high: 'Jetez les grosses cartes qui ne vont nulle part. Ce sont les plus chères.',
    watch: 'Observez ce que prend le joueur suivant, et ne jetez pas les cartes voisines.',
    drop: 'Passez si vous n’avez ni joker ni début de suite. Mieux vaut 20 points que 80.',
  },
  club: 'Règles de club',
  clubRules: {
    decks: 'Il y a toujours deux jeux de cartes.',
    sequences:
      'Il faut deux suites, dont une franche. Une carte joker à sa propre place laisse la suite franche.',
    count: 'Sans suite franche, toutes les cartes comptent. Sans deuxième suite, toutes sauf la franche.',
    jokers: 'Un joker jeté ne se reprend pas.',
    invalid: 'Une fausse déclaration vous exclut de la donne.',
  },
  keyboard: 'Clavier',
  keys: {
    draw: 'Tirer : pioche, défausse',
    cards: 'Aller de carte en carte',
    groups: 'Aller de groupe en groupe',
    select: 'Choisir, vider la sélection',
    move: 'Déplacer une carte',
    group: 'Créer un groupe',
    sort: 'Trier par couleur, par valeur ou au mieux',
    discard: 'Jeter',
  },
  replay:
    'Après une donne, Revoir montre toutes les mains et signale les erreurs. Vous pouvez reprendre à n’importe quel coup pour essayer une autre carte.',
};
