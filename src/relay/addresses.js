import { networkInterfaces } from 'node:os';
import { renderANSI } from 'uqr';

/** @import { AddressInfo } from 'node:net' */

/**
 * Where other devices find a server, or else why they cannot: it listens only to this computer, or this computer
 * is on no network.
 * @typedef {{ addresses: string[], whyNone: 'not-shared' | 'no-network' | null }} Reach
 */

const EVERY_ADDRESS = ['0.0.0.0', '::'];

/** The interfaces of containers, virtual machines and tunnels, which a phone in the room is seldom on. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale)/i;

/** What a computer gives itself when no router has answered. */
const SELF_ASSIGNED = /^169\.254\./;

/** @param {string} address */
export const isLoopback = (address) => /^(::1|(::ffff:)?127(\.\d+){3})$/.test(address);

/** @type {(host: string, port: number) => string} */
export const siteAt = (host, port) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

/** @param {ReturnType<typeof networkInterfaces>} interfaces */
const likeliestFirst = (interfaces) =>
  Object.entries(interfaces)
    .sort(([one], [other]) => Number(VIRTUAL.test(one)) - Number(VIRTUAL.test(other)))
    .flatMap(([, entries]) => entries ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !SELF_ASSIGNED.test(address))
    .map(({ address }) => address);

/**
 * @param {Pick<AddressInfo, 'address' | 'port'>} listening
 * @returns {Reach}
 */
export function reachOf({ address, port }, interfaces = networkInterfaces()) {
  if (isLoopback(address)) return { addresses: [], whyNone: 'not-shared' };
  const hosts = EVERY_ADDRESS.includes(address) ? likeliestFirst(interfaces) : [address];
  return {
    addresses: hosts.map((host) => siteAt(host, port)),
    whyNone: hosts.length > 0 ? null : 'no-network',
  };
}

/**
 * What the terminal says of playing across phones.
 * @param {Reach} reach
 */
export function describeReach({ addresses: [likeliest, ...others], whyNone }) {
  if (whyNone === 'not-shared') return 'To let phones on your network join, start it with --host 0.0.0.0';
  if (!likeliest) return 'This computer is on no network, so no phone can reach it yet.';
  return [
    `Phones on your network can open ${likeliest}`,
    ...others.map((address) => `  or ${address}`),
    // Its own black and white, since a scanner may not read a code in a dark terminal's colours.
    renderANSI(likeliest, { border: 2 }),
  ].join('\n');
}
