import { expect, test } from 'vitest';
import { invitationLink, readInvitation } from '../../../../src/net/invitation.ts';
import { destinationOf } from '../../../../src/ui/screens/friend/destination.ts';
import { ASHA, routeFrom } from '../../../games/links.ts';

const SITE = 'https://example.org/#/s';
const route = routeFrom(ASHA, { game: 'maze', id: '2026-12-25', tight: false, moves: ['end'] });
const other = routeFrom(ASHA, { game: 'maze', id: '2026-12-24', tight: false, moves: ['end'] });
const keys = { hostKey: 'ab'.repeat(32), secret: 'cd'.repeat(16), relay: null };
const invitation = invitationLink(keys, SITE);
const join = new URL(invitation).hash;

test.each([
  ['one link, quoted twice', `${route}\n> ${route}`, { route }],
  ['two links', `${route} ${other}`, {}],
  ['a link and half of another', `${route} ${other.slice(0, -8)}`, {}],
  ['an invitation', `Come and play! ${invitation}.`, { route: join }],
  ['half an invitation', invitation.slice(0, -20), { fault: 'cut-off' }],
  ['an invitation among games', `${route} ${invitation}`, { invitation: join }],
  ['no link', 'hello', { fault: 'no-link' }],
])('text with %s', (_, text, destination) => {
  expect(destinationOf(text, SITE)).toEqual(destination);
});

test('an invitation from another site still names that site’s relay', () => {
  const { route: opened = '' } = destinationOf(invitationLink(keys, 'https://example.com/'), SITE);
  expect(readInvitation(opened, SITE)).toMatchObject({ relay: expect.stringContaining('example.com') });
});
