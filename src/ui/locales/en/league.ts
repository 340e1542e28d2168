import { number, translated } from '../language.ts';

export const league = {
  title: 'League',
  seeLeague: 'See the league',
  friendsDay: 'A friend’s day',
  earlier: 'Previous week',
  later: 'Next week',
  overall: 'Overall',
  you: 'You',
  friend: 'Friend',
  noFriends:
    'Share your day, and open or paste what your friends send back. Their medals are ranked here, on this device alone.',
  noGames: 'No game this week',
  hidden: 'Hidden',
  hiddenWhy: 'A friend’s game of today is hidden, and does not count, until you have played it too.',
  playToSee: 'Play this deal to see the score.',
  played: 'Played',
  judging: 'Working out the medals…',
  judgingFailed:
    'Some medals could not be worked out, and are missing from the table. Open the league again to retry.',
  readFailed: 'Storage could not be read, so the league cannot be shown.',
  addGames: 'Add friends’ games',
  add: 'Add to the league',
  checking: 'Checking every game…',
  filingFailed:
    'Nothing was added to the league. The device may be full, or its storage may not be answering.',
  rename: 'Your name for this friend',
  removeTitle: 'Remove this friend?',
  removeWhy:
    'All their games will be deleted from this device. Opening or pasting a link of theirs adds them again.',
  pasteLimits: (characters: number, links: number) =>
    `Up to ${number(characters)} characters and ${number(links)} links at a time.`,
  friendLimit: (count: number) => `A league holds up to ${number(count)} friends.`,
  /** What became of pasted games and links, in the order shown. */
  fates: {
    filed: (count: number) => `Games added to the league: ${number(count)}.`,
    known: (count: number) => `Games that were in the league already: ${number(count)}.`,
    second: (count: number) => `Second tries at a deal, which do not count: ${number(count)}.`,
    own: (count: number) => `Games of your own: ${number(count)}.`,
    practice: (count: number) => `Practice games, which do not count: ${number(count)}.`,
    noSender: (count: number) =>
      `Games left out of the league, as their older link names no sender: ${number(count)}.`,
    full: (count: number) =>
      `Games left out, as the league is full: ${number(count)}. Remove a friend to make room.`,
    future: (count: number) => `Games of a day that has not come yet: ${number(count)}.`,
    broken: (count: number) => `Links that were cut off or altered: ${number(count)}.`,
    newer: (count: number) => `Links that need a newer ShiftRummy: ${number(count)}.`,
  },
};

export const leagueWords = translated('league', league);
