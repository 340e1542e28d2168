import { number, translated } from '../language.ts';
import { shifts } from './grammar.ts';

export const share = {
  share: 'Share',
  copied: 'Copied',
  copyThis: 'Copy this text',
  dealOnly: 'This game is too long for a link, so only its deal is shared.',
  shareDay: 'Share my day',
  shareLink: 'Share text and link',
  sharePicture: 'Share picture',
  savePicture: 'Save picture',
  pictureFailed: 'The picture could not be drawn. The text and the link still work.',
  leftOutOfLink: 'A game that is too long for a link is left out of it.',
  beatMyDay: 'Can you beat my day?',
  nickname: 'Your nickname (optional)',
  club: 'Club',
  tight: 'Tight',
  shifts,
  toBeat: (score: number) => `To beat: ${number(score)}`,
  notFriendsRules: 'Not your friend’s rules',
  /** Each is given the friend's score. */
  compared: {
    ahead: (score: number) => `You beat your friend’s ${number(score)}!`,
    level: (score: number) => `You matched your friend’s ${number(score)}.`,
    behind: (score: number) => `Your friend’s ${number(score)} stands.`,
    youStopped: (score: number) =>
      `You did not play this deal out, so your friend’s ${number(score)} stands.`,
    friendStopped: (_score: number) =>
      'Your friend did not play this deal out, so there is no score to beat.',
    otherRules: (_score: number) => 'Your friend played by other rules, so the scores are not compared.',
  },
  /** For a game without points. Each is given the friend's shifts. */
  byShifts: {
    toBeat: (count: number) => `Your friend: ${shifts(count)}`,
    ahead: (count: number) => `You beat your friend’s ${shifts(count)}!`,
    level: (count: number) => `You matched your friend’s ${shifts(count)}.`,
    behind: (count: number) => `Your friend cleared it in ${shifts(count)}.`,
  },
};

export const shareWords = translated('share', share);
