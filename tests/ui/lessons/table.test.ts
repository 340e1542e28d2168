import { expect, test } from 'vitest';
import { dailyRecord, writeTableMove } from '../../../src/engine/table/notation.ts';
import { GROUPS, groupsAfter, ID, isSameGrouping, STEPS } from '../../../src/ui/lessons/table/script.ts';
import { bestArrangement, botMove, label, move, view } from '../../../src/worker/table.ts';

/** Each step, with the table and the grouping that it leads to once the bot has answered. */
function playThrough() {
  let record = dailyRecord(ID);
  let groups = GROUPS;
  const play = (text: string) => {
    const outcome = move(record, text, 0);
    if (!outcome.ok) throw new Error(`${text} is refused: ${outcome.refusal}`);
    record = outcome.state.record;
  };
  return STEPS.map((step) => {
    const { action, card } = step;
    groups = groupsAfter(step, groups).filter((cards) => cards.length > 0);
    if (action === 'closed' || action === 'open') play(writeTableMove({ kind: action }));
    if (action === 'discard' || action === 'declare') play(writeTableMove({ kind: action, card, groups }));
    while (action === 'discard' && view(record, 0).turn === 1) play(botMove(record, 'medium'));
    return { ...step, record, table: view(record, 0), grouping: label(view(record, 0), groups) };
  });
}

const PLAYED = playThrough();

const lesson = (topic: string) => PLAYED.find((step) => step.topic === topic)!;

test('the first groups are the hand that is dealt', () => {
  expect(GROUPS.flat().toSorted()).toEqual(view(dailyRecord(ID), 0).hand.toSorted());
});

test.each(['draw', 'pure'])('the %s step draws the card that it pictures', (topic) => {
  expect(lesson(topic).table.hand.at(-1)).toBe(lesson(topic).card);
});

test.each([
  ['group', 'set'],
  ['joker', 'sequence'],
  ['pure', 'pure'],
])('the %s step turns a group that was no meld into the kind %s', (topic, kind) => {
  const { makes, grouping, record, card } = lesson(topic);
  expect(label(view(record, 0), GROUPS).groups[makes!.group]!.kind).toBe('invalid');
  expect(makes!.cards.filter((each) => each !== card)).toEqual(GROUPS[makes!.group]);
  expect(grouping.groups[makes!.group]!.kind).toBe(kind);
});

test('a step’s meld may be made as a new group at the end, but of no other cards', () => {
  const wanted = groupsAfter(lesson('group'), GROUPS);
  const others = GROUPS.toSpliced(1, 1);
  expect(isSameGrouping([...others, ['TD', 'TC', 'TH']], wanted)).toBe(true);
  expect(isSameGrouping([...others, ['TD', 'TC'], ['TH']], wanted)).toBe(false);
});

test('the joker is wild because it has the cut card’s rank', () => {
  const { card, table } = lesson('joker');
  expect(table.jokers).toContain(card);
  expect(card[0]).toBe(table.cut[0]);
});

test('the open card makes the only pure sequence, and leaves one card to put aside', () => {
  expect(lesson('discard').grouping.groups.map(({ kind }) => kind)).not.toContain('pure');
  expect(bestArrangement(lesson('pure').table).aside).toBe(lesson('aside').card);
  expect(lesson('aside').grouping).toMatchObject({ fault: null, points: 0 });
});

test('the declaration wins the match', () => {
  expect(lesson('declare').table).toMatchObject({ phase: 'match-over', winner: 0 });
});
