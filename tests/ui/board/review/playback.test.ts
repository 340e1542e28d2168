import { beforeEach, expect, test, vi } from 'vitest';
import { createPlayback } from '../../../../src/ui/board/review/playback.ts';
import { playedBoard, timelineOf } from './timelines.ts';

const play = playedBoard('rummy');
const game = timelineOf(play);
const last = play.moves.length;

beforeEach(() => {
  vi.useFakeTimers();
});

test('it plays every position in order, and then leaves no timer', () => {
  const playback = createPlayback(game);
  const shown: unknown[] = [];
  playback.scene.view.subscribe((view) => shown.push(view));
  playback.play();
  vi.runAllTimers();
  expect(shown).toEqual(game.frames.map(({ view }) => view));
  expect(playback.isPlaying.value).toBe(false);
});

test('seeking pauses, stays within the game, and animates only a single step on', () => {
  const playback = createPlayback(game);
  const motionAfter = (position: number) => {
    playback.seek(position);
    return [playback.position.value, playback.scene.animations.value.at(-1)?.kind];
  };
  playback.play();
  expect([1, 2, 4, 3, 99, -1].map(motionAfter)).toEqual([
    [1, 'banked'],
    [2, 'slid'],
    [4, 'none'],
    [3, 'none'],
    [last, 'none'],
    [0, 'none'],
  ]);
  expect(vi.getTimerCount()).toBe(0);
});

test('a meld is shown as a trace in the position before it banks', () => {
  expect(createPlayback(game).scene.pointers.value.path).toEqual(game.frames[1]!.view.melds[0]!.path);
});

test('a line that has ended plays again from where it left the game', () => {
  const playback = createPlayback(game);
  playback.seek(5, timelineOf({ ...play, moves: [...play.moves.slice(0, 3), 'R7', 'R7'] }, 3));
  playback.play();
  expect(playback.position.value).toBe(3);
  vi.runAllTimers();
  expect(playback.position.value).toBe(5);
});
