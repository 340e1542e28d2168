import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { GuestPass, HostedTable, Invitation } from './types.ts';

// Nothing here may change between releases, or two versions could not tell each other who must update.

const KEY_BYTES = 32;
const TOPIC_BYTES = 16;

/** What one end needs in order to talk to one other. */
export interface Pairing {
  /** Where the guest listens. Other guests cannot work it out. */
  readonly guestTopic: string;
  seal(message: unknown): Uint8Array;
  /** `undefined` unless the other end sealed exactly this packet. */
  open(packet: Uint8Array): unknown;
}

export const publicKeyOf = (privateKey: string): string =>
  bytesToHex(x25519.getPublicKey(hexToBytes(privateKey)));

/** The invitation's secret is the salt, so that nobody without the link can derive anything. */
const derive = (material: Uint8Array, { secret }: Invitation, purpose: string, length: number): Uint8Array =>
  hkdf(sha256, material, hexToBytes(secret), utf8ToBytes(`shiftrummy ${purpose}`), length);

/** A name that all who are invited share, and that gives away nothing of the invitation. */
export const sharedName = (invitation: Invitation, purpose: string, length: number): string =>
  bytesToHex(derive(hexToBytes(invitation.hostKey), invitation, purpose, length));

export const hostTopicOf = (invitation: Invitation): string =>
  `shiftrummy/${sharedName(invitation, 'host topic', TOPIC_BYTES)}`;

function agree(privateKey: string, otherKey: string, guestKey: string, invitation: Invitation) {
  const shared = x25519.getSharedSecret(hexToBytes(privateKey), hexToBytes(otherKey));
  // Naming both keys keeps another spelling of the same curve point from passing as a new guest.
  const bytesFor = (purpose: string, length: number) =>
    derive(shared, invitation, `${purpose} ${invitation.hostKey} ${guestKey}`, length);
  return {
    guestTopic: `shiftrummy/${bytesToHex(bytesFor('guest topic', TOPIC_BYTES))}`,
    toHost: bytesFor('to host', KEY_BYTES),
    toGuest: bytesFor('to guest', KEY_BYTES),
  };
}

const cipher = managedNonce(xchacha20poly1305);

const seal = (key: Uint8Array, message: unknown): Uint8Array =>
  cipher(key).encrypt(utf8ToBytes(JSON.stringify(message)));

function open(key: Uint8Array, sealed: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(cipher(key).decrypt(sealed)));
  } catch {
    return undefined;
  }
}

/** A guest's packet starts with its public key, which the host needs in order to open the rest. */
export function pairWithHost({ invitation, privateKey }: GuestPass): Pairing {
  const guestKey = publicKeyOf(privateKey);
  const { guestTopic, toHost, toGuest } = agree(privateKey, invitation.hostKey, guestKey, invitation);
  return {
    guestTopic,
    seal: (message) => concatBytes(hexToBytes(guestKey), seal(toHost, message)),
    open: (packet) => open(toGuest, packet),
  };
}

export const senderOf = (packet: Uint8Array): string => bytesToHex(packet.subarray(0, KEY_BYTES));

/** `null` if that is no key. */
export function pairWithGuest({ invitation, privateKey }: HostedTable, guestKey: string): Pairing | null {
  try {
    const { guestTopic, toHost, toGuest } = agree(privateKey, guestKey, guestKey, invitation);
    return {
      guestTopic,
      seal: (message) => seal(toGuest, message),
      open: (packet) => open(toHost, packet.subarray(KEY_BYTES)),
    };
  } catch {
    return null;
  }
}
