import { type Messages, number, plural } from '../language.ts';

const withShifts = (count: number) => plural(count, { one: 'mit # Schub', other: 'mit # Schüben' });

export const solver: Pick<Messages, 'solver' | 'review' | 'medals' | 'learn'> = {
  solver: {
    findingTargets: 'Medaillen werden berechnet …',
    findingHint: 'Tipp wird gesucht …',
    findingMoments: 'Bessere Wege werden gesucht …',
    stopped: 'Die Suche wurde gestoppt.',
    failed: 'Die Suche schlug fehl.',
    tryAgain: 'Nochmal',
    targets: 'Medaillenziele',
    target: {
      rummy: (medal, score) => `${medal}: ab ${number(score)}`,
      maze: (medal, shifts) =>
        plural(shifts, { one: `${medal}: # Schub`, other: `${medal}: höchstens # Schübe` }),
    },
    reached: 'Erreicht',
    noMedal: 'Diesmal keine Medaille',
    shortBy: {
      rummy: (points) =>
        plural(points, {
          one: '# Punkt bis zur nächsten Medaille.',
          other: '# Punkte bis zur nächsten Medaille.',
        }),
      maze: (shifts) =>
        plural(shifts, {
          one: '# Schub zu viel für die nächste Medaille.',
          other: '# Schübe zu viel für die nächste Medaille.',
        }),
    },
    matchedSolver: 'Gleichauf mit dem Computer.',
    beatSolver: 'Besser als der Computer!',
    hintsUsed: (count) => plural(count, { one: '# Tipp genutzt', other: '# Tipps genutzt' }),
    lookHere: {
      run: (score) => `Suche hier eine Folge für ${number(score)}.`,
      set: (score) => `Suche hier einen Satz für ${number(score)}.`,
    },
    lookForKey: 'Suche hier den nächsten Schlüssel.',
    slideThis: (shift) => `Schiebe ${shift}.`,
    traceThis: 'Verbinde diese.',
    tellMore: 'Mehr verraten',
    noHint: { rummy: 'Keine Meldung in zwei Schüben.', maze: 'Von hier kein Ausweg gefunden.' },
    review: 'Analyse',
    silverLine: 'Silberweg',
    crownLine: 'Königsweg',
  },

  review: {
    back: 'Zurück',
    play: 'Abspielen',
    pause: 'Pause',
    previous: 'Voriger Zug',
    next: 'Nächster Zug',
    moves: 'Züge',
    place: (move, count) => `Zug ${number(move)} von ${number(count)}.`,
    start: 'Die Ausgangslage.',
    takeOver: 'Ab hier spielen',
    yourGame: 'Dein Spiel',
    betterLine: 'Besserer Weg',
    lines: 'Bessere Wege zum Ansehen',
    missedMeld: (shifts, score) =>
      shifts === 0
        ? `Hier lag eine Meldung für ${number(score)}.`
        : `Ein Schub hätte hier eine Meldung für ${number(score)} gebracht.`,
    betterMeld: (shifts, score, instead) =>
      shifts === 0
        ? `Eine andere Spur hätte hier ${number(score)} statt ${number(instead)} gebracht.`
        : `Ein Schub hätte hier ${number(score)} statt ${number(instead)} gebracht.`,
    missedWayOut: (shifts) =>
      shifts === 0 ? 'Von hier ging es ohne Schub hinaus.' : `Von hier ging es ${withShifts(shifts)} hinaus.`,
    shorterWayOut: (shifts, instead) =>
      `Von hier ging es ${withShifts(shifts)} statt ${number(instead)} hinaus.`,
    silverLine: 'Silberweg: einen Schub vorausgedacht.',
    crownLine: 'Königsweg: das beste Spiel des Computers.',
    nothingMissed: 'Kein besserer Zug gefunden.',
    noSpoilers: 'Bessere Wege siehst du, sobald du das Spiel dieses Tages beendet hast.',
    unfinished: 'Noch keine Analyse',
    unfinishedWhy: 'Ein Spiel lässt sich erst nach dem Ende analysieren.',
    toGame: 'Zum Spiel',
  },

  medals: { bronze: 'Bronzemedaille', silver: 'Silbermedaille', gold: 'Goldmedaille', crown: 'Krone' },

  learn: {
    title: (game) => `Lernen: ${game}`,
    progress: (step, steps) => `Schritt ${number(step)} von ${number(steps)}.`,
    notThat: 'Das noch nicht.',
    ready: 'Du bist bereit',
    play: 'Tagesspiel starten',
    skip: 'Direkt zum Tagesspiel',
    captions: {
      trace: 'Ziehe der Reihe nach über drei Werte: eine Folge.',
      rubOut: 'Gleiche Werte sind ein Satz. Zurückziehen löscht.',
      shift: 'Ein Pfeil schiebt seine ganze Reihe.',
      standIn: 'Ein Joker ersetzt jede Karte, nur nicht an den Enden.',
      lock: 'Gemeldete Steine sitzen fest. Andere springen darüber.',
      flush: 'Drei einer Farbe verdoppeln die Folge. Gold multipliziert.',
      price: 'Höre auf, wann du willst. Jeder übrige Schub bringt 8.',
      gate: 'Jede Folge und jeder Satz öffnet das erste Tor.',
      wall: 'Keine Spur kreuzt eine Mauer. Probier’s!',
      under: 'Schiebe: Steine gleiten unter Mauern durch.',
      cost: 'Jeder Schub kostet 15. Nimm so wenige wie möglich.',
      draw: 'Ziehe zu Beginn jedes Zugs eine Karte.',
      group: 'Ordne deine Karten zu Sätzen und Folgen.',
      joker: 'Karten mit dem aufgedeckten Wert sind Joker.',
      discard: 'Wirf am Ende jedes Zugs eine Karte ab.',
      pure: 'Du brauchst eine reine Folge: eine Farbe, kein Joker.',
      aside: 'Alles passt! Lege die übrige Karte beiseite.',
      declare: 'Sage an, und du gewinnst.',
    },
    directions: {
      trace: (squares) => `Wähle ${squares}, dann „Melden“ (Taste B).`,
      rubOut: (square) => `Wähle ${square} zum Löschen, dann „Melden“ (Taste B).`,
      bump: (squares) => `Wähle ${squares}.`,
      shift: (arrow) => `Wähle den Pfeil „${arrow}“.`,
      confirm: (button) => `Wähle „${button}“ und bestätige.`,
      closed: 'Wähle den Stapel.',
      open: 'Wähle die Ablage.',
      group: (card, group) =>
        `Wähle ${card}, dann das Schild von Gruppe ${number(group)} (Pfeil auf oder ab).`,
      discard: (card) => `Wähle ${card}, dann „Abwerfen“.`,
      aside: (card) => `Wähle ${card}, dann „Ansagen“.`,
    },
  },
};
