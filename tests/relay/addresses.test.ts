import { once } from 'node:events';
import { get } from 'node:http';
import type { NetworkInterfaceInfo } from 'node:os';
import { json } from 'node:stream/consumers';
import { encode } from 'uqr';
import { expect, onTestFinished, test } from 'vitest';
import { findRelay } from '../../src/net/relay-address.ts';
import { describeReach, reachOf } from '../../src/relay/addresses.js';
import { startRelay } from './support.ts';

const entry = (address: string, internal = false) =>
  ({ address, internal, family: address.includes(':') ? 'IPv6' : 'IPv4' }) as NetworkInterfaceInfo;

const UNPLUGGED = { lo: [entry('127.0.0.1', true)], eth0: [entry('169.254.3.4')] };
const AT_HOME = {
  ...UNPLUGGED,
  docker0: [entry('172.17.0.1')],
  wlan0: [entry('fe80::1'), entry('192.168.1.20')],
};
const SHARED = reachOf({ address: '0.0.0.0', port: 5713 }, AT_HOME);

test("on every address, the home network's comes first", () => {
  expect(SHARED).toEqual({
    addresses: ['http://192.168.1.20:5713/', 'http://172.17.0.1:5713/'],
    whyNone: null,
  });
  expect(reachOf({ address: '::', port: 5713 }, AT_HOME)).toEqual(SHARED);
});

test('on one address, that is the one', () => {
  expect(reachOf({ address: 'fd00::2', port: 80 }, AT_HOME).addresses).toEqual(['http://[fd00::2]:80/']);
});

test.each([
  ['127.0.0.1', AT_HOME, 'not-shared', '--host 0.0.0.0'],
  ['::1', AT_HOME, 'not-shared', '--host 0.0.0.0'],
  ['0.0.0.0', UNPLUGGED, 'no-network', 'on no network'],
])('on %s there is no address, and the terminal says why', (address, interfaces, whyNone, words) => {
  const reach = reachOf({ address, port: 5713 }, interfaces);
  expect(reach).toEqual({ addresses: [], whyNone });
  expect(describeReach(reach)).toContain(words);
});

test('the terminal shows each address, and a QR code of the first in black on white', () => {
  const [first, second, ...picture] = describeReach(SHARED).split('\n');
  expect(first).toContain('http://192.168.1.20:5713/');
  expect(second).toContain('http://172.17.0.1:5713/');
  const backgrounds = picture.map((row) => row.match(/\[4[07]m/g)!.map((colour) => colour === '[40m'));
  expect(backgrounds).toEqual(encode('http://192.168.1.20:5713/', { border: 2 }).data);
});

test('a page on this computer learns the addresses, or why there are none', async () => {
  const [shared, local] = [await startRelay({ reach: () => SHARED }), await startRelay()];
  for (const { stop } of [shared, local]) onTestFinished(stop);
  expect(await findRelay(shared.site, '')).toEqual({ kind: 'built-in', ...SHARED });
  expect(await findRelay(local.site, '')).toEqual({ kind: 'built-in', addresses: [], whyNone: 'not-shared' });
});

test.each([{ host: 'rummy.example.org' }, { 'x-forwarded-for': '203.0.113.5' }])(
  'a visitor who comes through a proxy, with %o, learns only that there is a relay',
  async (headers) => {
    const { site, stop } = await startRelay({ reach: () => SHARED });
    onTestFinished(stop);
    const [response] = await once(get(`${site}relay`, { headers }), 'response');
    expect(await json(response)).toEqual({ relay: 'shiftrummy', addresses: [], whyNone: null });
  },
);
