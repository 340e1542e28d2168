import type { Frame } from '../../../engine/board/types.ts';
import { boardWords } from '../../locales/en/board.ts';
import { reviewWords } from '../../locales/en/review.ts';
import { BOARD_MODES } from '../modes/registry.ts';
import { sayShift } from '../play/speech.ts';
import { sayHeadway } from './headway.ts';
import type { Playback } from './playback.ts';

/** What the move that led to a frame did. */
export function sayMove({ effect, view }: Frame): string {
  const words = boardWords.value;
  if (effect.kind === 'slid') return words.slid(sayShift(effect.shift));
  if (effect.kind !== 'banked') return view.over ? words.gameOver : reviewWords.value.start;
  return BOARD_MODES[view.mode].sayBankedBriefly(effect.meld, view);
}

export function sayPosition({ position, timeline, frame }: Playback): string {
  const place = reviewWords.value.place(position.value, timeline.value.frames.length - 1);
  return `${place} ${sayMove(frame.value)} ${sayHeadway(frame.value.view)}`;
}
