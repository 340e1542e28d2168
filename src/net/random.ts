import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

/** From `getRandomValues`, which a page on plain HTTP has too. */
export const randomHex = (bytes: number): string => bytesToHex(randomBytes(bytes));
