import type { Page } from '@playwright/test';
import { scoreOf } from '../../src/engine/board/game.ts';
import { stateOf } from '../../src/engine/modes/record.ts';
import { review, targets } from '../../src/worker/solver.ts';
import { played } from '../../tests/store/played.ts';
import { announcer, button, expectPosition, expectScore, playByTouch, recordOf } from '../support/board.ts';
import { expect, expectAccessible, test } from '../support/fixtures.ts';
import { resume } from '../support/habit.ts';
import { getRecords, putRecords } from '../support/records.ts';

test.use({ searches: 'run' });

const DAY = '2026-03-01';
const { record, records } = played('rummy', DAY, 12);
const play = recordOf('rummy', DAY, record.moves);
const scoreAfter = (moves: readonly string[]) => scoreOf(stateOf({ ...play, moves }));
const heading = (page: Page) => page.getByRole('heading', { level: 1 });

async function openReview(page: Page, link = 'Review') {
  await page.goto('#/backup');
  await putRecords(page, records);
  await page.goto(`#/rummy/${DAY}`);
  await page.getByRole('link', { name: link }).tap();
}

test.describe(() => {
  test.use({ reducedMotion: 'no-preference' });

  test('a game can be stepped through, scrubbed and played', async ({ page, touch }) => {
    await openReview(page);
    const slider = page.getByRole('slider', { name: 'Moves' });
    const last = play.moves.length;
    await button(page, 'Next move').tap();
    await expectScore(page, scoreAfter(play.moves.slice(0, 1)));
    await expect(announcer(page)).toContainText(`Move 1 of ${last}. Banked a`);

    const { x, y, width, height } = (await slider.boundingBox())!;
    await touch.drag([0.5, 0.75, 1].map((share) => ({ x: x + (width - 2) * share, y: y + height / 2 })));
    await expectScore(page, scoreAfter(play.moves));
    await expect(button(page, 'Play from here')).toBeDisabled();
    await slider.press('ArrowLeft');
    await button(page, 'Previous move').tap();
    await expect(slider).toHaveValue(String(last - 2));

    await button(page, 'Play').tap();
    await expect(button(page, 'Pause')).toBeVisible();
    await expect(slider).toHaveValue(String(last));
    await expect(button(page, 'Play')).toBeVisible();
    await button(page, 'Back').tap();
    await expect(page.getByText('Final score')).toBeVisible();
  });

  test('a moment shows its better line, and the player can take over from it', async ({ page }) => {
    await openReview(page);
    const [moment] = review(play, () => {});
    const before = play.moves.slice(0, moment!.at);
    const better = [...before, ...moment!.line];
    const card = button(page, /^1 /);

    await card.tap();
    await expect(heading(page)).toHaveText('Better line');
    await expectScore(page, scoreAfter(better));
    await expectAccessible(page);
    await card.tap();
    await expect(heading(page)).toHaveText('Your game');
    await expectScore(page, scoreAfter(before));

    await card.tap();
    await expectScore(page, scoreAfter(better));
    await button(page, 'Play from here').tap();
    await expect(page).toHaveURL(/#\/rummy\/2026-03-01\/practice$/);
    await expectPosition(page, { ...play, moves: better });
    expect((await getRecords(page, 'daily/'))[`daily/rummy/${DAY}`].play).toMatchObject({ ...play });
  });
});

test.describe(() => {
  test.use({ colorScheme: 'dark', viewport: { width: 844, height: 390 } });

  test('the silver and crown lines reach their targets, and wait to be played', async ({ page }) => {
    await openReview(page, 'Silver line');
    const { silver, crown } = targets(play, () => {});
    await expect(heading(page)).toHaveText('Silver line');
    await expect(button(page, 'Play')).toBeVisible();
    await page.getByRole('slider').press('End');
    expect(Number(await page.locator('[data-score]').getAttribute('data-score'))).toBeGreaterThanOrEqual(
      silver,
    );
    await button(page, /Crown line/).tap();
    await expect(heading(page)).toHaveText('Crown line');
    await page.getByRole('slider').press('End');
    await expectScore(page, crown);
    await expectAccessible(page);
  });
});

test('no line of an unfinished daily deal is shown, even after practice on it', async ({ page, touch }) => {
  await page.goto(`#/review/crown/maze/${DAY}`);
  await expect(heading(page)).toHaveText('Nothing to review yet');

  await page.goto(`#/maze/${DAY}/practice`);
  await playByTouch(page, touch, recordOf('maze', DAY), ['L2', 'end']);
  await expect(page.getByText('No medal this time').first()).toBeVisible();
  await expect(page.getByRole('link', { name: /Review|line/ })).toHaveText(['Review']);
  await page.goto(`#/review/crown/maze/${DAY}/practice`);
  await expect(page.getByText('Better lines open once you finish this day’s game.')).toBeVisible();
  await expect(heading(page)).toHaveText('Your game');
  await expect(button(page, /line/)).toHaveCount(0);
  await expectAccessible(page);
});

test('closing the review adds nothing to the history, however it was opened', async ({ page }) => {
  await openReview(page);
  await expect(heading(page)).toHaveText('Your game');
  await page.reload();
  await button(page, 'Back').tap();
  await expect(page.getByText('Final score')).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/#\/backup$/);

  await page.goto(`#/review/game/rummy/${DAY}`);
  await button(page, 'Back').tap();
  await expect(page.getByText('Final score')).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/#\/backup$/);
});

test('an unfinished practice game is continued or erased as the player chooses', async ({ page }) => {
  const practice = recordOf('rummy', DAY, ['L2', 'L3']);
  await resume(page, practice, true);
  await openReview(page);
  await button(page, 'Play from here').tap();
  await expect(page.getByRole('dialog')).toContainText('has 2 moves');
  await expectAccessible(page);
  await button(page, 'Continue it').tap();
  await expectPosition(page, practice);

  await page.goto(`#/rummy/${DAY}`);
  await button(page, 'Play again').tap();
  await button(page, 'Start afresh').tap();
  await expectPosition(page, recordOf('rummy', DAY));
});
