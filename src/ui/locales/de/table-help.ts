import type { tableHelp as english } from '../en/table-help.ts';

export const tableHelp: typeof english = {
  goal: 'Ordne vor den anderen alle 13 Karten zu Meldungen. Punkte sind Strafpunkte: Die niedrigste Summe gewinnt.',
  turn: 'Ein Zug',
  draw: 'Ziehe vom Stapel oder von der Ablage: Tippe darauf oder hole eine Karte zu deiner Hand.',
  discard: 'Wirf eine Karte ab, aber nicht die, die du eben von der Ablage genommen hast.',
  group:
    'Verschiebe Karten, um sie zu ordnen. Oder wähle einige und tippe auf „Gruppe“ oder das Schild unter einer Gruppe.',
  melds: 'Meldungen',
  examples: {
    pure: 'Eine Folge aus drei oder mehr Karten einer Farbe, ohne Joker.',
    sequence: 'Dasselbe, mit Jokern.',
    set: 'Drei oder vier gleichen Werts, alle in verschiedenen Farben. Joker sind erlaubt.',
    invalid: 'Das Ass steht unten oder oben, nie beides.',
  },
  printed: 'Die zwei gedruckten Joker sind in jeder Runde Joker. Kleine Bilder zeigen sie als Stern.',
  wild: 'Eine Karte wird aufgedeckt. Alle Karten ihres Werts sind in dieser Runde Joker. In diesen Bildern sind es die Achten.',
  declaring: 'Ansagen',
  declare:
    'Ziehe, lege eine Karte beiseite und die anderen 13 aus. Jede Gruppe muss eine Meldung sein, eine davon eine reine Folge.',
  invalid: 'Eine falsche Ansage kostet 80 Punkte.',
  points: 'Punkte',
  counted:
    'Die anderen zählen ihre Karten außerhalb von Meldungen, bis 80. A, K, Q und J zählen 10, Joker 0, der Rest seine Zahl.',
  drops: 'Passen kostet vor dem ersten Ziehen 20, danach 40. In einer Partie bis 201 sind es 25 und 50.',
  goodPlay: 'Gut spielen',
  tips: {
    pure: 'Baue zuerst die reine Folge. Ohne sie kannst du nicht ansagen.',
    middle: 'Behalte mittlere Karten. Sie passen in mehr Folgen als Könige und Asse.',
    jokers: 'Behalte deine Joker. Sie füllen jede Lücke und zählen nichts.',
    high: 'Wirf hohe Karten ab, die nirgends passen. Sie kosten am meisten.',
    watch: 'Achte darauf, was nach dir genommen wird, und wirf keine Nachbarkarten ab.',
    drop: 'Passe ohne Joker und ohne Ansatz zu einer Folge. Lieber 20 Punkte als 80.',
  },
  club: 'Clubregeln',
  clubRules: {
    decks: 'Es gibt immer zwei Kartenspiele.',
    sequences:
      'Du brauchst zwei Folgen, eine davon rein. Eine Jokerkarte an ihrem eigenen Platz lässt die Folge rein.',
    count: 'Ohne reine Folge zählt jede Karte. Ohne zweite Folge zählt alles außer der reinen.',
    jokers: 'Ein abgeworfener Joker bleibt liegen.',
    invalid: 'Eine falsche Ansage wirft dich aus der Runde.',
  },
  keyboard: 'Tastatur',
  keys: {
    draw: 'Ziehen: Stapel, Ablage',
    cards: 'Von Karte zu Karte',
    groups: 'Von Gruppe zu Gruppe',
    select: 'Wählen, Auswahl aufheben',
    move: 'Karte verschieben',
    group: 'Neue Gruppe bilden',
    sort: 'Nach Farbe, nach Wert oder ideal sortieren',
    discard: 'Abwerfen',
  },
  replay:
    'Nach einer Runde zeigt der Verlauf alle Hände offen und markiert die Fehler. Von jedem Zug aus kannst du weiterspielen und eine andere Karte probieren.',
};
