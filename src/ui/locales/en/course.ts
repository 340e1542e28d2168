import { number, translated } from '../language.ts';

export const course = {
  title: 'Course',
  startHere: 'Start here',
  startHereWhy: 'Learn by playing. The first puzzle takes seconds.',
  carryOn: 'Continue the course',
  progress: (cleared: number, all: number) => `${number(cleared)} of ${number(all)} cleared`,
  complete: 'You have cleared the whole course!',
  puzzle: (puzzle: number) => `Puzzle ${number(puzzle)}`,
  endless: 'Endless practice',
  chapters: {
    tracing: 'Tracing',
    'one-shift': 'One shift',
    wrapping: 'Wrapping round',
    'star-and-ace': '★ and the ace',
    hopping: 'Hopping over locks',
    'several-shifts': 'Shifts together',
  },
  ideas: {
    tracing: 'Join neighbours into runs and sets.',
    'one-shift': 'Slide a line to bring a card to its meld.',
    wrapping: 'What leaves by one end comes back by the other.',
    'star-and-ace': 'A ★ stands in for a card. An ace is low or high.',
    hopping: 'Bank first, and the other cards slide past.',
    'several-shifts': 'Plan two or three shifts ahead.',
  },
};

export const courseWords = translated('course', course);
