import { expect, test } from 'vitest';
import { openSave } from '../../../src/store/saves.ts';
import { practiceSlotOf, startPractice } from '../../../src/ui/games/start-practice.ts';
import '../../store/fresh-store.ts';
import { freshBoard, played } from '../../store/played.ts';

const DAY = '2026-03-01';
const position = (...moves: string[]) => ({ game: 'rummy', id: DAY, tight: false, moves }) as const;
const open = () => openSave(practiceSlotOf(position()), freshBoard('rummy', DAY, true));
const stored = async () => (await open()).current;

test('an unfinished game is erased only when the player says so', async () => {
  expect(await startPractice(position('L2', 'L3'))).toBeNull();
  const inTheWay = await startPractice(position());
  expect(inTheWay?.moveCount).toBe(2);
  expect((await stored()).play.moves).toEqual(['L2', 'L3']);
  expect(await inTheWay?.replace()).toBeNull();
  expect((await stored()).play.moves).toEqual([]);
});

test('moves made in another tab while the player is asked are asked about again', async () => {
  await startPractice(position('L2'));
  const inTheWay = await startPractice(position());
  const otherTab = await open();
  await otherTab.write({ play: { ...otherTab.current.play, moves: ['L2', 'L3'] } });
  expect((await inTheWay?.replace())?.moveCount).toBe(2);
  expect((await stored()).play.moves).toEqual(['L2', 'L3']);
});

test('a double tap asks nothing', async () => {
  const taps = [startPractice(position('L2')), startPractice(position('L2'))];
  expect(await Promise.all(taps)).toEqual([null, null]);
});

test('a finished game makes way for one that can be played, under the rules asked for', async () => {
  const { play, summary } = played('rummy', DAY);
  await (await open()).write({ play: { ...play, practice: true } }, summary);
  expect(await startPractice({ ...position(), tight: true })).toBeNull();
  expect(await stored()).toMatchObject({ play: { tight: true, moves: [] }, summary: undefined });
});
