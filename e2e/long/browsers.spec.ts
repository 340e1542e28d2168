import { test as base, expect } from '@playwright/test';
import { scoreOf } from '../../src/engine/board/game.ts';
import { formatMove } from '../../src/engine/board/notation.ts';
import type { BoardRecord } from '../../src/engine/board/types.ts';
import { stateOf } from '../../src/engine/modes/record.ts';
import { dailyRecord, readTableMove } from '../../src/engine/table/notation.ts';
import * as table from '../../src/worker/table.ts';
import { bestBank, played } from '../../tests/store/played.ts';
import { recordOf, squareLabels } from '../support/board.ts';
import { startServer } from '../support/server.ts';
import type { Driver } from './driver.ts';
import { startFirefox } from './firefox.ts';
import { Player } from './player.ts';
import { startWebKit } from './webkit.ts';

const BOARD_DAY = '2026-03-14';
const LINES = {
  rummy: ['g3-g4-g5-h5-h6', 'R4', 'b9-c9-c8-d8-d9-d10', 'Uh', 'end'],
  maze: ['d8-c8-c9', 'R11', 'a11-b11-b12', 'Ug', 'h7-g7-f7-e7', 'h6-h5-h4', 'g8-h8-h9-i9', 'c6-b6-b7'],
  twist: ['R4', 'R11', 'Ug', bestBank(recordOf('twist', BOARD_DAY, ['R4', 'R11', 'Ug']))!, 'end'],
  mini: stateOf(recordOf('mini', BOARD_DAY)).parLine!.map(formatMove),
};
/** A short deal, which the person wins. */
const TABLE_DAY = '2026-03-12';

interface Visit {
  readonly player: Player;
  open(route: string): Promise<void>;
  /** Stops the server for good, and reloads. */
  reloadOffline(): Promise<void>;
}

const test = base.extend<{ driver: Driver; visit: Visit }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  driver: async ({}, use, info) => {
    const driver = await (info.project.name === 'firefox' ? startFirefox() : startWebKit());
    console.log(driver.version);
    await use(driver);
    await driver.screenshot(info.outputPath('last.png')).finally(driver.close);
  },
  visit: async ({ driver }, use) => {
    const server = await startServer();
    const faults = () => driver.evaluate(() => JSON.parse(sessionStorage.faults ?? '[]'));
    await use({
      player: new Player(driver),
      async open(route) {
        await driver.open(server.url + route);
        await driver.evaluate(noteFaults);
      },
      async reloadOffline() {
        const controller = () => driver.evaluate(() => navigator.serviceWorker.controller?.state);
        await expect.poll(controller).toBe('activated');
        await server.stop();
        await driver.reload();
        await driver.evaluate(noteFaults);
      },
    });
    await server.stop();
    expect(await faults()).toEqual([]);
  },
});

/** Runs in the page: notes errors, and any call that a worker answers twice, as WebKit's can. */
function noteFaults() {
  const note = (fault: unknown) => {
    sessionStorage.faults = JSON.stringify([...JSON.parse(sessionStorage.faults ?? '[]'), String(fault)]);
  };
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  console.error = note;

  const answered = new Set<string>();
  const checkAnswer = ({ data: { id } }: MessageEvent) =>
    answered.has(id) ? note('A call was answered twice.') : answered.add(id);
  Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
    apply(post, worker: Worker, message) {
      worker.addEventListener('message', checkAnswer);
      return Reflect.apply(post, worker, message);
    },
  });
}

async function expectBoard(driver: Driver, record: BoardRecord) {
  const names = () =>
    driver.evaluate(() => [...document.querySelectorAll('[data-square]')].map(({ ariaLabel }) => ariaLabel));
  await expect.poll(names).toEqual(squareLabels(record).map((label) => expect.stringContaining(label)));
}

for (const mode of ['rummy', 'maze', 'twist', 'mini'] as const) {
  test(`${mode} is played to its end, offline from the third move`, async ({ driver, visit }, info) => {
    await visit.open(`#/${mode}/${BOARD_DAY}`);
    for (const [made, move] of LINES[mode].entries()) {
      const record = recordOf(mode, BOARD_DAY, LINES[mode].slice(0, made));
      await expectBoard(driver, record);
      if (made === 2) {
        await visit.reloadOffline();
        await expectBoard(driver, record);
        await driver.screenshot(info.outputPath('playing.png'));
      }
      await visit.player.move(move);
    }
    const score = scoreOf(stateOf(recordOf(mode, BOARD_DAY, LINES[mode])));
    async function expectResult() {
      // Mini keeps no score, and its line is one at par.
      await visit.player.find(
        mode === 'mini' ? '[data-medal=crown]' : `.board-result [data-score="${score}"]`,
      );
      await visit.player.find('[data-medal]');
    }
    await expectResult();
    await visit.reloadOffline();
    await expectResult();
  });
}

test('a deal at the table is won, offline from the first draw', async ({ driver, visit }, info) => {
  const { player } = visit;
  const { moves } = played('table', TABLE_DAY).play;
  await visit.open(`#/table/${TABLE_DAY}`);
  for (const [made, text] of moves.entries()) {
    const view = table.view(dailyRecord(TABLE_DAY, moves.slice(0, made)), 0);
    if (view.turn !== 0) continue;
    const move = readTableMove(text);
    await player.find(
      view.phase === 'draw' ? '[data-pile=closed][data-inviting=true]' : '[data-phase=discard]',
    );
    if (made === 1) await visit.reloadOffline();
    const hand = () =>
      driver.evaluate(() =>
        [...document.querySelectorAll<HTMLElement>('[data-card]')].map((held) => held.dataset.card).sort(),
      );
    await expect.poll(hand).toEqual(view.hand.toSorted());

    if (move.kind === 'discard') {
      await driver.screenshot(info.outputPath('playing.png'));
      await player.press(`[data-card="${move.card}"]`, '[data-pile=open]');
    } else if (move.kind === 'declare') {
      await player.press('.actions button|Declare');
      await player.press('.actions button|Submit');
      await player.press('dialog button|Declare');
    } else await player.press(`[data-pile=${move.kind}]`);
  }
  await player.find('.table-result .winner bdi|You');
  await visit.reloadOffline();
  await player.find('.table-result .winner bdi|You');
});
