import { type BrowserContext, expect, type Locator, type Page } from '@playwright/test';
import { dayOfNumber } from '../../src/daily/calendar.ts';
import { type Chance, chanceFrom } from '../../src/engine/cards/chance.ts';
import { GAME_NAMES, type GameName } from '../../src/games/types.ts';
import { type Deal, PLAYERS } from './chaos-games.ts';
import { dropConnection, failWrites, killWorkers } from './faults.ts';
import { comeBack, openWith, setClock } from './habit.ts';
import { getRecords } from './records.ts';

/** Longer than the worker's deadlines, which a dead worker is meant to run into. */
const PATIENCE = { timeout: 60_000, intervals: [20, 50, 100] };

/** One game in one tab, about to have a move made in it. */
interface Scene {
  readonly page: Page;
  readonly game: GameName;
  readonly deal: Deal;
  readonly chance: Chance;
}

const press = (control: Locator) => control.dispatchEvent('click');

async function storedMoves({ page, game, deal }: Scene, folder = 'daily') {
  const [record] = Object.values(await getRecords(page, `${folder}/${game}/${deal.id}`));
  return (record?.play ?? record)?.moves ?? [];
}

async function expectShown({ page, game }: Scene, deal: Deal) {
  if (PLAYERS[game].isOver(deal)) await page.locator('.board-result, .table-result').waitFor(PATIENCE);
  else await expect(() => PLAYERS[game].expectShown(page, deal)).toPass(PATIENCE);
}

async function ready({ page, game, deal, chance }: Scene) {
  const move = PLAYERS[game].choose(deal, chance);
  return { control: await PLAYERS[game].prepare(page, move), after: PLAYERS[game].after(deal, move) };
}

/** Each makes a move while something goes wrong, and answers how the game must then stand. */
const FAULTS = {
  async reload(scene: Scene) {
    const { page, deal, chance } = scene;
    const { control, after } = await ready(scene);
    const pressAndReload = (element: HTMLElement, delay: number) => {
      const pieces = '[data-square], [data-card]';
      const before = String([...document.querySelectorAll(pieces)].map((piece) => piece.ariaLabel));
      element.click();
      setTimeout(() => {
        const now = String([...document.querySelectorAll(pieces)].map((piece) => piece.ariaLabel));
        sessionStorage.wasShown = now !== before;
        location.reload();
      }, delay);
    };
    await Promise.all([
      page.waitForEvent('load', PATIENCE),
      control.evaluate(pressAndReload, 2 ** chance(8) - 1),
    ]);
    const wasShown = await page.evaluate(() => sessionStorage.wasShown === 'true');
    // A move that never showed may or may not have been stored. One that showed must have been.
    return wasShown || (await storedMoves(scene)).length > deal.moves.length ? after : deal;
  },

  async deadWorker(scene: Scene) {
    const { control, after } = await ready(scene);
    expect(await killWorkers(scene.page, scene.chance(2) ? 'now' : 'at the next call')).toBeGreaterThan(0);
    await press(control);
    return after;
  },

  async failedWrite(scene: Scene) {
    const { page, chance } = scene;
    const { control, after } = await ready(scene);
    await [() => failWrites(page), () => failWrites(page, 1), () => dropConnection(page)][chance(3)]!();
    await press(control);
    await expectShown(scene, after);
    await failWrites(page, 0);
    await comeBack(page);
    return after;
  },

  async secondTab(scene: Scene) {
    const { page, deal, chance } = scene;
    const other = { ...scene, page: await page.context().newPage() };
    await other.page.goto(page.url());
    await expectShown(other, deal);
    const rivals = [await ready(scene), await ready(other)];
    const delays = [chance(20), chance(20)];
    await Promise.all(
      rivals.map(({ control }, tab) => page.waitForTimeout(delays[tab]!).then(() => press(control))),
    );
    let winner: Deal | undefined;
    await expect(async () => {
      const stored = String(await storedMoves(scene));
      winner = rivals.find(({ after }) => String(after.moves) === stored)?.after;
      expect(winner).toBeDefined();
    }).toPass(PATIENCE);
    // Had both moves been accepted, one tab would show a game that is stored nowhere.
    await expectShown(other, winner!);
    await other.page.close();
    return winner!;
  },
};

async function calmMove(scene: Scene) {
  const { control, after } = await ready(scene);
  await press(control);
  return after;
}

/**
 * Plays every game through this many faults, every kind in every game by turns, and throws unless the
 * screen and the database both hold every accepted move after each. The seed decides the moves and the moments.
 */
export async function runChaos(context: BrowserContext, seed: string, faults: number) {
  const chance = chanceFrom(seed);
  const page = await context.newPage();
  await setClock(page);
  await openWith(page, '#/', { settings: { tableSpeed: 'instant', reduceMotion: true, sound: false } });
  await page.reload();

  let daysUsed = 0;
  const deals = new Map<GameName, Deal>();
  const tally = { moves: 0, finished: 0, reload: 0, deadWorker: 0, failedWrite: 0, secondTab: 0 };
  const kinds = Object.keys(FAULTS) as (keyof typeof FAULTS)[];

  async function step(game: GameName, makeMove: (scene: Scene) => Promise<Deal>) {
    const deal = deals.get(game) ?? { id: dayOfNumber(++daysUsed), moves: [] };
    const scene = { page, game, deal, chance };
    if (!page.url().endsWith(deal.id)) await page.goto(`#/${game}/${deal.id}`);
    await expectShown(scene, deal);
    const after = await makeMove(scene);
    await expectShown(scene, after);
    await expect.poll(() => storedMoves(scene), PATIENCE).toEqual(after.moves);
    tally.moves += after.moves.length - deal.moves.length;
    deals.set(game, after);
    if (!PLAYERS[game].isOver(after)) return;
    expect(await storedMoves(scene, 'result')).toEqual(after.moves);
    deals.delete(game);
    tally.finished++;
  }

  for (let made = 0; made < faults; made++) {
    const [game, kind] = [GAME_NAMES[made % GAME_NAMES.length]!, kinds[made % kinds.length]!];
    if (chance(2)) await step(game, calmMove);
    await step(game, FAULTS[kind]).catch((cause) => {
      throw new Error(`Fault ${made} of seed "${seed}", ${kind} in ${game}: ${cause.message}`, { cause });
    });
    tally[kind]++;
  }
  return tally;
}
