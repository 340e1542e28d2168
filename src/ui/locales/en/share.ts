import { number, plural, translated } from '../language.ts';

const share = {
  share: 'Share',
  copied: 'Copied',
  copyThis: 'Copy this text',
  tight: 'Tight',
  shifts: (shifts: number) => plural(shifts, { one: '# shift', other: '# shifts' }),
  toBeat: (score: number) => `To beat: ${number(score)}`,
  ahead: (score: number) => `You beat your friend’s ${number(score)}!`,
  level: (score: number) => `You matched your friend’s ${number(score)}.`,
  behind: (score: number) => `Your friend’s ${number(score)} stands.`,
};

declare module '../language.ts' {
  interface Messages {
    share: typeof share;
  }
}

export const shareWords = translated('share', share);
