import { number, translated } from '../language.ts';
import { shifts } from './grammar.ts';

export const share = {
  share: 'Share',
  copied: 'Copied',
  copyThis: 'Copy this text',
  tight: 'Tight',
  shifts,
  toBeat: (score: number) => `To beat: ${number(score)}`,
  ahead: (score: number) => `You beat your friend’s ${number(score)}!`,
  level: (score: number) => `You matched your friend’s ${number(score)}.`,
  behind: (score: number) => `Your friend’s ${number(score)} stands.`,
};

export const shareWords = translated('share', share);
