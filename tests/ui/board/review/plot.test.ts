import { expect, test } from 'vitest';
import { chartedFigure } from '../../../../src/ui/board/review/headway.ts';
import { plotFor } from '../../../../src/ui/board/review/plot.ts';
import { freshBoard } from '../../../store/played.ts';
import { playedBoard, timelineOf } from './timelines.ts';

test('each tenfold rise of a Rummy score is as tall as the last', () => {
  const { down } = plotFor(timelineOf(playedBoard('rummy')));
  expect(down(100)).toBeLessThan(down(10));
  expect(down(10) - down(100)).toBeCloseTo(down(100) - down(1000));
});

test.each(['rummy', 'maze'] as const)('every %s position is on the chart, however short the game', (mode) => {
  const games = [[], ['end'], playedBoard(mode, 30).moves].map((moves) =>
    timelineOf({ ...freshBoard(mode, '2026-03-01'), moves }),
  );
  for (const shown of [...games.map((game) => [game]), games]) {
    const { across, down } = plotFor(shown[0]!, ...shown.slice(1));
    const places = shown.flatMap((game) =>
      game.frames.flatMap(({ view }, move) => [across(move), down(view.score)]),
    );
    expect(places.filter((place) => !(place >= -1e-9 && place <= 100))).toEqual([]);
  }
});

test('a Mini has no score, so its chart rises with the tiles melded', () => {
  const game = timelineOf({
    ...freshBoard('mini', 'course-1', true),
    moves: ['a1-b1-c1', 'a2-b2-c2', 'a3-b3-c3'],
  });
  const { gridScores, down } = plotFor(game);
  expect(gridScores).toEqual([0, 9]);
  expect(game.frames.map(({ view }) => Math.round(down(chartedFigure(view))))).toEqual([100, 67, 33, 0]);
});
