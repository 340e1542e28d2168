import { number, plural, translated } from '../language.ts';

export const review = {
  back: 'Back',
  play: 'Play',
  pause: 'Pause',
  previous: 'Previous move',
  next: 'Next move',
  moves: 'Moves',
  place: (move: number, count: number) => `Move ${number(move)} of ${number(count)}.`,
  start: 'The deal.',
  takeOver: 'Play from here',
  yourGame: 'Your game',
  betterLine: 'Better line',
  lines: 'Better lines to watch',
  missedMeld: (shifts: number, score: number) =>
    shifts === 0
      ? `A meld worth ${number(score)} was lying here.`
      : `One shift would have made a meld worth ${number(score)}.`,
  betterMeld: (shifts: number, score: number, instead: number) =>
    shifts === 0
      ? `Another trace would have scored ${number(score)} instead of ${number(instead)}.`
      : `One shift would have scored ${number(score)} instead of ${number(instead)}.`,
  missedWayOut: (shifts: number) =>
    shifts === 0
      ? 'From here you could get out without a shift.'
      : plural(shifts, {
          one: 'From here you could get out in # shift.',
          other: 'From here you could get out in # shifts.',
        }),
  shorterWayOut: (shifts: number, instead: number) =>
    shifts === 0
      ? `From here you could get out without a shift, and you used ${number(instead)}.`
      : plural(shifts, {
          one: `From here you could get out in # shift instead of ${number(instead)}.`,
          other: `From here you could get out in # shifts instead of ${number(instead)}.`,
        }),
  silverLine: 'Silver line: looking one shift ahead.',
  crownLine: 'Crown line: the solver’s best game.',
  parLine: 'A line at par: none is shorter.',
  nothingMissed: 'No better move was found.',
  noSpoilers: 'Better lines open once you finish this day’s game.',
  unfinished: 'Nothing to review yet',
  unfinishedWhy: 'A game can be reviewed once it is over.',
  toGame: 'Go to the game',
};

export const reviewWords = translated('review', review);
