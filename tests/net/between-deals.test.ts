import { expect, test } from 'vitest';
import { REACTION_GAP_MS, TICK_MS } from '../../src/net/limits.ts';
import { showdownOf } from '../../src/worker/table.ts';
import { namesAt, tableOf, tableOfThree, viewOf } from './support/scenes.ts';

type Scene = Awaited<ReturnType<typeof tableOfThree>>;

async function dropOut({ host, asha, ben, play }: Scene): Promise<void> {
  while (viewOf(host).phase === 'draw') await play([host, asha, ben][viewOf(host).turn]!, 'x');
}

test('a deal can be had only once it is over, and still after the next has begun', async () => {
  const scene = await tableOfThree({ format: 'deals-2' });
  const { host, asha, ben, play, world } = scene;
  expect(await world.finish(ben.client.finishedDeal(0))).toBeNull();
  await dropOut(scene);
  await play(asha, 'n');

  ben.reload();
  await world.wait(20);
  const finished = await world.finish(ben.client.finishedDeal(0));
  expect(finished).toEqual(await world.finish(host.client.finishedDeal(0)));
  expect(showdownOf(finished!)).toMatchObject({ ending: 'last-in', winner: 2 });
  expect(await world.finish(ben.client.finishedDeal(1))).toBeNull();
});

test('when all ask for the next deal at once, it is dealt once', async () => {
  const scene = await tableOfThree({ format: 'deals-3' });
  await dropOut(scene);
  const answers = [scene.host, scene.asha, scene.ben].map(({ client }) => client.play('n'));
  expect(await scene.world.finish(Promise.all(answers))).toEqual([null, null, null]);
  expect(scene.moves()).toEqual(['x', 'x', 'n']);
});

test('a result closed late does not close the next one', async () => {
  const scene = await tableOfThree({ format: 'deals-3' });
  await dropOut(scene);
  const firstResult = tableOf(scene.ben);
  await scene.play(scene.host, 'n');
  await dropOut(scene);
  await scene.world.finish(scene.ben.client.play('n', firstResult));
  expect(viewOf(scene.host)).toMatchObject({ deal: 1, phase: 'deal-over' });
});

test('a rematch keeps the seats, has a fresh secret, and takes no move of the match before', async () => {
  const scene = await tableOfThree();
  const { host, ben, storage, start, world } = scene;
  const [firstRecord, firstTable] = [storage.table.record!, tableOf(host)];
  await dropOut(scene);
  await start();
  expect(namesAt(ben)).toEqual(['Host', 'Asha', 'Ben']);
  expect(tableOf(ben)).toMatchObject({ seat: 2, match: 2, count: 0 });
  expect(storage.table.record!.secret).not.toBe(firstRecord.secret);
  expect(await world.finish(host.client.play('c', firstTable))).toBe('stale');
  expect(await world.finish(ben.client.finishedDeal(0))).toBeNull();
});

/** Asha declares wrongly in two deals, which puts her out of the pool. */
async function ashaGoesOut() {
  const scene = await tableOfThree({ rules: 'club', format: 'pool-101', rejoining: true });
  const { host, asha, ben, play } = scene;
  while (tableOf(host).undecided.length === 0) {
    const { phase, turn, seats } = viewOf(host);
    const mover = [host, asha, ben][turn]!;
    if (phase === 'deal-over') await play(host, 'n');
    else if (mover !== asha && seats[1]!.status !== 'playing') await play(mover, 'x');
    else {
      await play(mover, 'c');
      const [card, ...rest] = viewOf(mover).hand;
      await play(mover, mover === asha ? `${card}-${rest.join('-')}` : card!);
    }
  }
  expect(tableOf(ben).undecided).toEqual([1]);
  return scene;
}

test('the next deal waits for someone who may rejoin, through a reload, and then deals them in', async () => {
  const { host, asha, ben, play, world } = await ashaGoesOut();
  expect(await play(ben, 'r1')).toBe('not-your-turn');
  expect(await play(ben, 'n')).toBeNull();
  host.reload();
  await world.wait(3 * TICK_MS);
  expect(viewOf(ben).phase).toBe('deal-over');

  expect(await play(asha, 'r1')).toBeNull();
  expect(viewOf(asha)).toMatchObject({ phase: 'draw', deal: 2, rejoins: [{ seat: 1 }] });
  expect(viewOf(asha).hand).toHaveLength(13);
});

test('asking for the next deal declines to rejoin', async () => {
  const { asha, play } = await ashaGoesOut();
  await play(asha, 'n');
  expect(viewOf(asha)).toMatchObject({ phase: 'draw', deal: 2, rejoins: [], hand: [] });
});

test('handing an undecided seat to a bot ends the wait', async () => {
  const { host, ben, play, act } = await ashaGoesOut();
  await play(ben, 'n');
  await act(host.client.seatBot('easy', 1));
  expect(viewOf(ben)).toMatchObject({ phase: 'draw', deal: 2, rejoins: [] });
});

test('a reaction reaches everyone seated, no faster than the limit, and none comes from the door', async () => {
  const { host, asha, ben, knock, world } = await tableOfThree();
  const { guest: stranger } = await knock('Cara');
  asha.client.react('clap');
  asha.client.react('sad');
  stranger.client.react('laugh');
  await world.wait(REACTION_GAP_MS);
  for (const { client } of [host, asha, ben])
    expect(client.reaction.value).toEqual({ seat: 1, reaction: 'clap' });
  expect(stranger.client.reaction.value).toBeNull();

  asha.client.react('heart');
  await world.wait(20);
  expect(ben.client.reaction.value).toEqual({ seat: 1, reaction: 'heart' });
});
