import { expect, onTestFinished, test, vi } from 'vitest';
import {
  findRelay,
  foreignRelayHost,
  isLocalOnly,
  ownRelayOf,
  readRelay,
} from '../../src/net/relay-address.ts';

const SITE = 'https://example.org/rummy/index.html?x#/phones';

test("a site's own relay lies beside its page", () => {
  expect(ownRelayOf(SITE)).toBe('wss://example.org/rummy/relay');
  expect(ownRelayOf('http://192.168.1.20:5713/')).toBe('ws://192.168.1.20:5713/relay');
});

test.each([
  [' example.com:8084/mqtt\n', { relay: 'wss://example.com:8084/mqtt' }],
  ['HTTPS://Example.com/relay#x', { relay: 'wss://example.com/relay' }],
  ['httpbin.example.com', { relay: 'wss://httpbin.example.com/' }],
  ['ws://example.com', { fault: 'insecure' }],
  ['mqtt://example.com', { fault: 'not-an-address' }],
  ['my broker', { fault: 'not-an-address' }],
  ['me:100%@example.com', { fault: 'not-an-address' }],
  ['', { fault: 'not-an-address' }],
  [`example.com/${'x'.repeat(200)}`, { fault: 'not-an-address' }],
])('the typed relay %j reads as %o', (typed, read) => {
  expect(readRelay(typed, SITE)).toEqual(read);
});

test("a guest is asked about any relay but the site's own, by its real host", () => {
  expect(foreignRelayHost(null, SITE)).toBeNull();
  expect(foreignRelayHost('wss://example.org/mqtt', SITE)).toBeNull();
  expect(foreignRelayHost('wss://example.org:8084/', SITE)).toBe('example.org:8084');
  expect(foreignRelayHost('wss://example.org@example.com/', SITE)).toBe('example.com');
});

test('an address that means this device is known as such', () => {
  const hosts = [
    'localhost:5713',
    'a.localhost',
    '127.0.0.1',
    '[::1]',
    '0.0.0.0',
    '10.0.0.2',
    'localhost.example.org',
  ];
  expect(hosts.filter((host) => !isLocalOnly(`http://${host}/`))).toEqual(hosts.slice(-2));
});

function siteAnswers(answer: () => Response) {
  const fetched = vi.spyOn(globalThis, 'fetch').mockImplementation(async () => answer());
  onTestFinished(() => fetched.mockRestore());
  return fetched;
}

test('a relay that was named for the build is used without asking the site', async () => {
  const fetched = siteAnswers(Response.error);
  vi.stubEnv('VITE_RELAY', 'example.com/mqtt');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await findRelay(SITE)).toEqual({ kind: 'named', relay: 'wss://example.com/mqtt' });
  expect(fetched).not.toHaveBeenCalled();
});

test.each([
  ['none', () => new Response('Not found', { status: 404 })],
  ['none', () => new Response('<!doctype html>')],
  ['none', () => Response.json({ relay: 'shiftrummy', addresses: ['javascript:x'], whyNone: null })],
  ['offline', () => new Response('Bad gateway', { status: 502 })],
  ['offline', () => Promise.reject(new TypeError('Failed to fetch')) as never],
])('a site with no working relay is found to be %s', async (kind, answer) => {
  siteAnswers(answer);
  expect(await findRelay(SITE, '')).toEqual({ kind });
});
