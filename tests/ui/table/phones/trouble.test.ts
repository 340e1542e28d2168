import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import type { GuestStatus, Mismatch } from '../../../../src/net/types.ts';
import type { OpenTable } from '../../../../src/ui/table/phones/session/open-table.ts';
import { lineTrouble } from '../../../../src/ui/table/phones/session/trouble.ts';

const troubleAt = (role: OpenTable['role'], client: object) =>
  lineTrouble({
    role,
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
