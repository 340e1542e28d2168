import { expect, test } from 'vitest';
import { checksum } from '../../src/games/checksum.ts';
import { LONGEST_TEXT } from '../../src/games/pasted-text.ts';
import { invitationLink, readInvitation } from '../../src/net/invitation.ts';

const SITE = 'https://example.org/games/rummy/';
const INVITATION = { hostKey: '0123456789abcdef'.repeat(4), secret: 'fedcba98'.repeat(4), relay: null };
const LINK = invitationLink(INVITATION, `${SITE}?from=chat#/phones/t1`);

test('a link is as first released', () => {
  expect(LINK).toBe(`${SITE}#/join/1/${INVITATION.hostKey}${INVITATION.secret}/60f31b69`);
});

test.each([
  null,
  'wss://broker.example.org:8084/mqtt',
  'ws://[fd00::1]:9001/',
  'wss://me:pw@example.org/?a=b',
])('a link carries the relay %s', (relay) => {
  const invitation = { ...INVITATION, relay };
  expect(readInvitation(invitationLink(invitation, SITE), SITE)).toEqual(invitation);
});

test.each([
  ['as a route', new URL(LINK).hash],
  ['without its scheme', LINK.replace('https://', '')],
  ['amid a message', `See https://example.com/x, then join us (${LINK}). Now!`],
  ['wrapped and quoted in a mail', LINK.replace(/.{40}/g, '$&\r\n> ')],
  ["with a mail's soft breaks", LINK.replace(/.{70}/g, '$&=\r\n')],
  ['with invisible marks', `\u200f${LINK.replace('join', 'jo\u200bin')}\u200e`],
  ['in capitals', LINK.toUpperCase()],
  ['as Markdown', `[${LINK}](${LINK})`],
  ['with what a chat app adds', `${LINK.replace('#', '?utm=1#')}&ref=2`],
  ['through a redirector', `https://example.com/go?u=${encodeURIComponent(encodeURIComponent(LINK))}&h=1`],
  ['after a copy that was cut short', `${LINK.slice(0, 60)}… sorry: ${LINK}`],
])('a link is read %s', (_, text) => {
  expect(readInvitation(text, SITE)).toEqual(INVITATION);
});

test("a link pasted into the app of another site leads to its own site's relay", () => {
  const link = invitationLink(INVITATION, 'http://192.168.1.20:5713/');
  expect(readInvitation(`Come: ${link}`, SITE)).toEqual({
    ...INVITATION,
    relay: 'ws://192.168.1.20:5713/relay',
  });
});

test('a link that is cut anywhere in its route says so', () => {
  for (let end = LINK.indexOf('#/join/') + 7; end < LINK.length; end++) {
    expect(readInvitation(LINK.slice(0, end), SITE)).toBe('cut-off');
  }
});

const withChecksum = (body: string) => `#/join/${body}/${checksum(body)}`;

test.each([
  ['no-invitation', 'hello'],
  ['no-invitation', `${SITE}#/s/1/maze`],
  ['altered', LINK.replace('0123', '0124')],
  ['altered', withChecksum('1/abc')],
  ['altered', withChecksum(`0/${INVITATION.hostKey}${INVITATION.secret}`)],
  ['altered', invitationLink({ ...INVITATION, relay: 'javascript://x' }, SITE)],
  ['newer', '#/join/2/anything'],
])('the fault %s is named in %s', (fault, text) => {
  expect(readInvitation(text, SITE)).toBe(fault);
});

test('the longest text is read, whatever it holds, and a longer one is refused', () => {
  for (const filler of ['http://', '%25', '#/join/']) {
    expect(readInvitation(` ${LINK}`.padStart(LONGEST_TEXT, filler), SITE)).toEqual(INVITATION);
  }
  expect(readInvitation(LINK.padEnd(LONGEST_TEXT + 1), SITE)).toBe('too-long');
});
