import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { checksum } from '../games/checksum.ts';
import { asWritten, LONGEST_TEXT } from '../games/pasted-text.ts';
import { ownRelayOf, readRelayAddress } from './relay-address.ts';
import type { Invitation } from './types.ts';

export type InvitationFault = 'no-invitation' | 'cut-off' | 'altered' | 'newer' | 'too-long';

const VERSION = 1;

/** The host's key, the secret, and the relay's address if there is one, all in hex. */
const FIELDS = /^([\da-f]{64})([\da-f]{32})((?:[\da-f]{2})*)$/;

const toHex = (text: string): string => bytesToHex(utf8ToBytes(text));

const fromHex = (hex: string): string => new TextDecoder().decode(hexToBytes(hex));

/** `SITE#/join/1/FIELDS/CHECKSUM`. It has only letters and digits, which no chat app takes for mark-up. */
export function invitationLink({ hostKey, secret, relay }: Invitation, site: string): string {
  const { origin, pathname } = new URL(site);
  const body = `${VERSION}/${hostKey}${secret}${toHex(relay ?? '')}`;
  return `${origin}${pathname}#/join/${body}/${checksum(body)}`;
}

/** A link that names no relay means that of its own site, which need not be the one that it is pasted into. */
function relayOfLink(beforeRoute: string, site: string): string | null {
  const linkSite = beforeRoute.split(/(?=https?:\/\/)/i).at(-1) ?? '';
  const isAddress = /^https?:\/\//i.test(linkSite) && readRelayAddress(linkSite.replace(/\?.*/, '')) !== null;
  const relay = isAddress ? readRelayAddress(ownRelayOf(linkSite)) : null;
  return relay?.toLowerCase() === ownRelayOf(site).toLowerCase() ? null : relay;
}

function readRoute(route: string): Invitation | InvitationFault {
  const [version = '', fields = '', tail = ''] = route.toLowerCase().split('/');
  if (Number(version) > VERSION) return 'newer';
  if (!/^\w{8}/.test(tail)) return 'cut-off';
  const [, hostKey, secret, relayHex] = FIELDS.exec(fields) ?? [];
  if (!hostKey || !secret || !tail.startsWith(checksum(`${VERSION}/${fields}`))) return 'altered';
  if (!relayHex) return { hostKey, secret, relay: null };
  const relay = readRelayAddress(fromHex(relayHex));
  return relay ? { hostKey, secret, relay } : 'altered';
}

/** Finds an invitation in a route, or in text as people paste it. Of several in a chat, the last is the newest. */
export function readInvitation(text: string, site: string): Invitation | InvitationFault {
  if (text.length > LONGEST_TEXT) return 'too-long';
  const parts = asWritten(text).split(/#\/join\//i);
  const found = parts.slice(1).map(readRoute);
  const place = found.findLastIndex((each) => typeof each !== 'string');
  const read = found.at(place) ?? 'no-invitation';
  return typeof read === 'string'
    ? read
    : { ...read, relay: read.relay ?? relayOfLink(parts[place] ?? '', site) };
}
