import { type ReadonlySignal, signal } from '@preact/signals';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { GuestStatus, Mismatch } from '../../../../src/net/types.ts';
import { LONG_ABSENCE_MS, watchAbsence } from '../../../../src/ui/table/phones/session/long-absence.ts';
import type { OpenTable } from '../../../../src/ui/table/phones/session/open-table.ts';
import { lineTrouble, matchTrouble } from '../../../../src/ui/table/phones/session/trouble.ts';

const troubleAt = (
  role: OpenTable['role'],
  client: object,
  isHostLongAway: ReadonlySignal<boolean> = signal(false),
) =>
  lineTrouble({
    role,
    isHostLongAway,
    client: { connection: signal('connected'), table: signal(null), ...client },
  } as OpenTable);

const hostSees = (mustUpdate: Mismatch['mustUpdate']) =>
  troubleAt('host', { mismatches: signal([{ key: '', name: 'Asha', mustUpdate }]) });

const guestSees = (status: GuestStatus) => troubleAt('guest', { status: signal(status) });

test('both ends are told who must update, and only that one is offered the update', () => {
  expect(hostSees('host')).toEqual({ text: expect.stringMatching(/Asha.* has a newer/), remedy: 'update' });
  expect(guestSees('host-must-update')).toEqual({ text: expect.stringContaining('The host has an older') });
  expect(hostSees('guest')).toEqual({ text: expect.stringMatching(/Asha.* has an older/) });
  expect(guestSees('guest-must-update')).toEqual({
    text: expect.stringContaining('The host has a newer'),
    remedy: 'update',
  });
});

test('a guest is told that the table may be closed only after one long silence of the host’s', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const status = signal<GuestStatus>('host-away');
  const { isLong } = watchAbsence(status);
  const told = () => troubleAt('guest', { status }, isLong)?.text;
  vi.advanceTimersByTime(LONG_ABSENCE_MS - 1);
  status.value = 'seated';
  status.value = 'host-away';
  vi.advanceTimersByTime(LONG_ABSENCE_MS - 1);
  expect(told()).toContain('The host is away.');
  vi.advanceTimersByTime(1);
  expect(told()).toContain('may have closed the table');
  status.value = 'knocking';
  expect(told()).toBe('Waiting for the host to let you in.');
});

test('once the match is over, no play is said to wait for the host', () => {
  const toldIn = (phase: string) => {
    const table = signal({ seats: [{ name: 'Hari', level: null }], view: { phase } });
    return troubleAt('guest', { status: signal('host-away'), table })?.text;
  };
  expect(toldIn('draw')).toContain('Play waits');
  expect(toldIn('match-over')).toMatch(/^Away: .?Hari.?$/);
});

test('whoever is out of the match may go unremarked, except the host, whose phone deals', () => {
  function hostIsTold(statuses: string[], undecided: number[] = []) {
    const seats = ['Hari', 'Asha'].map((name, seat) => ({ name, level: null, isPresent: seat === 0 }));
    const view = { phase: 'deal-over', seats: statuses.map((status) => ({ status })) };
    const table = signal({ seat: 0, seats, view, undecided });
    const client: object = {
      connection: signal('connected'),
      mismatches: signal([]),
      knocks: signal([]),
      table,
    };
    return matchTrouble({ role: 'host', client } as OpenTable)?.text;
  }
  expect(hostIsTold(['playing', 'dropped'])).toContain('Asha');
  expect(hostIsTold(['playing', 'out'], [1])).toContain('Asha');
  expect(hostIsTold(['playing', 'out'])).toBeUndefined();
  expect(hostIsTold(['out', 'out'])).toContain('Keep the table open');
});

test('a guest is told that they are out, once they can no longer rejoin and until the match ends', () => {
  function guestIsTold(status: string, phase: string, undecided: number[] = []) {
    const seats = ['Hari', 'Asha'].map((name) => ({ name, level: null, isPresent: true }));
    const view = { phase, seats: [{ status: 'playing' }, { status }] };
    const table = signal({ seat: 1, seats, view, undecided });
    const client: object = { connection: signal('connected'), status: signal('seated'), table };
    const open: object = { role: 'guest', client, isHostLongAway: signal(false) };
    return matchTrouble(open as OpenTable)?.text;
  }
  expect(guestIsTold('out', 'draw')).toContain('You are out of this match.');
  expect(guestIsTold('dropped', 'draw')).toBeUndefined();
  expect(guestIsTold('out', 'deal-over', [1])).toBeUndefined();
  expect(guestIsTold('out', 'match-over')).toBeUndefined();
});
