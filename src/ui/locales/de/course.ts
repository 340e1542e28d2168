import type { course as english } from '../en/course.ts';
import { number } from '../language.ts';

export const course: typeof english = {
  title: 'Kurs',
  startHere: 'Hier geht’s los',
  startHereWhy: 'Lerne beim Spielen. Das erste Rätsel dauert Sekunden.',
  carryOn: 'Weiter im Kurs',
  progress: (cleared, all) => `${number(cleared)} von ${number(all)} gelöst`,
  complete: 'Du hast den ganzen Kurs gelöst!',
  puzzle: (puzzle) => `Rätsel ${number(puzzle)}`,
  endless: 'Endlos üben',
  chapters: {
    tracing: 'Spuren ziehen',
    'one-shift': 'Ein Schub',
    wrapping: 'Außen herum',
    'star-and-ace': '★ und das Ass',
    hopping: 'Überspringen',
    'several-shifts': 'Mehrere Schübe',
  },
  ideas: {
    tracing: 'Verbinde Nachbarn zu Folgen und Sätzen.',
    'one-shift': 'Schiebe eine Reihe, um eine Karte an ihren Platz zu bringen.',
    wrapping: 'Was hinausfällt, kommt gegenüber herein.',
    'star-and-ace': 'Ein ★ ersetzt eine Karte. Das Ass steht unten oder oben.',
    hopping: 'Melde zuerst, dann springen die anderen Karten darüber.',
    'several-shifts': 'Plane zwei oder drei Schübe voraus.',
  },
};
