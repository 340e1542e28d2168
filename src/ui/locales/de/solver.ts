import type { solver as english } from '../en/solver.ts';
import { number, plural } from '../language.ts';

export const solver: typeof english = {
  findingTargets: 'Medaillen werden berechnet …',
  findingHint: 'Tipp wird gesucht …',
  findingMoments: 'Bessere Wege werden gesucht …',
  stopped: 'Die Suche wurde gestoppt.',
  failed: 'Die Suche schlug fehl.',
  tryAgain: 'Nochmal',
  targets: 'Medaillenziele',
  target: {
    anyWin: (medal) => `${medal}: beliebig viele Schübe`,
    score: (medal, score) => `${medal}: ab ${number(score)}`,
    shifts: (medal, shifts) =>
      plural(shifts, { one: `${medal}: # Schub`, other: `${medal}: höchstens # Schübe` }),
  },
  reached: 'Erreicht',
  noMedal: 'Diesmal keine Medaille',
  shortBy: {
    score: (points) =>
      plural(points, {
        one: '# Punkt bis zur nächsten Medaille.',
        other: '# Punkte bis zur nächsten Medaille.',
      }),
    shifts: (shifts) =>
      plural(shifts, {
        one: '# Schub zu viel für die nächste Medaille.',
        other: '# Schübe zu viel für die nächste Medaille.',
      }),
  },
  matchedSolver: 'Gleichauf mit dem Computer.',
  cannotBeBeaten: 'Kürzer geht es nicht.',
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
  noMeldInTwoShifts: 'Keine Meldung in zwei Schüben.',
  noMeldInLastShift: 'Der letzte Schub ergibt keine Meldung.',
  belongTogether: 'Gleich markierte Steine gehören zusammen.',
  noClearingFound: 'Keine Lösung gefunden. Es kann eine geben.',
  noWayOutFound: 'Kein Ausweg gefunden. Es kann einen geben.',
  review: 'Analyse',
  silverLine: 'Silberweg',
  parLine: 'Par-Lösung',
  crownLine: 'Königsweg',
};
