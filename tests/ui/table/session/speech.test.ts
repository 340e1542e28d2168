// First, since it stands in for the worker.
import '../sit.ts';
import { expect, test, vi } from 'vitest';
import { AGAINST_A_BOT, freshTablePlay } from '../../../../src/games/table-play.ts';
import {
  greetingOf,
  handName,
  newsLineOf,
  newsOf,
  promptOf,
} from '../../../../src/ui/table/session/speech.ts';
import { person, sit } from '../sit.ts';

test('a wrong declarer is told under the cover, while bots play too, and again at their next turn', async () => {
  const seats = [person, AGAINST_A_BOT[1]!, person];
  const { session } = await sit({ ...freshTablePlay('deal-7'), seats, players: 3 });
  const firstCard = () => session.position.value.groups[0]![0]!;
  const news = 'Player 1 made an invalid declaration: 80 points.';
  await session.reveal();
  await session.draw('closed');
  await session.putAside(firstCard());
  await session.declare();
  expect(newsOf(session.position.value)).toBe(news);
  await vi.runAllTimersAsync();
  expect(newsLineOf(session.position.value)).toBe(news);

  await session.reveal();
  expect(newsLineOf(session.position.value)).toBe(`Your turn. ${news}`);
  expect(handName(session.position.value)).toBe('Player 3’s hand');
  await session.draw('closed');
  await session.discard(firstCard());
  expect(newsOf(session.position.value)).toBeUndefined();
  await session.reveal();
  expect(greetingOf(session.position.value)).toBe(
    'Player 1 is playing. Your declaration was invalid: 80 points. Draw a card.',
  );
});

test('someone who is away is waited for, and is not said to be playing', async () => {
  const { session } = await sit(freshTablePlay('deal-7'));
  const position = session.position.value;
  const promptWith = (presence: 'present' | 'away') =>
    promptOf({ ...position, view: { ...position.view, turn: 1 }, seats: [person, { ...person, presence }] });
  expect(promptWith('present')).toBe('Player 2 is playing.');
  expect(promptWith('away')).toBe('Waiting for Player 2.');
});
