import * as v from 'valibot';

/** A longer one would make a QR code too fine to scan. */
const LONGEST_ADDRESS = 200;

const PROBE_TIMEOUT_MS = 4000;

/** A site is the address of the app's page; whatever follows its folder is ignored. */
export const ownRelayOf = (site: string): string => new URL('relay', site).href.replace(/^http/, 'ws');

/** Takes an address as people write it: with `https://` or no scheme for `wss://`. `null` if it is none. */
export function readRelayAddress(text: string): string | null {
  const typed = text.trim().replace(/^http/i, 'ws');
  const written = typed.includes('://') ? typed : `wss://${text.trim()}`;
  try {
    const url = new URL(written);
    url.hash = '';
    // It throws for a stray `%`, with which no login could be made.
    decodeURIComponent(`${url.username}:${url.password}`);
    const isSocket = url.protocol === 'ws:' || url.protocol === 'wss:';
    return isSocket && !/\s/.test(typed) && url.href.length <= LONGEST_ADDRESS ? url.href : null;
  } catch {
    return null;
  }
}

/** Whether the address means "this device", and so leads nowhere from another. */
export const isLocalOnly = (address: string): boolean =>
  /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);

/** Browsers do not let a page on HTTPS open a socket that is not secure. */
export const isBlocked = (relay: string | null, site: string): boolean =>
  relay?.startsWith('ws:') === true && site.startsWith('https:');

export function readRelay(
  typed: string,
  site: string,
): { readonly relay: string } | { readonly fault: 'not-an-address' | 'insecure' } {
  const relay = readRelayAddress(typed);
  if (relay === null) return { fault: 'not-an-address' };
  return isBlocked(relay, site) ? { fault: 'insecure' } : { relay };
}

/** The name to show a guest before connecting, or `null` if the relay is on the site's own host and port. */
export function foreignRelayHost(relay: string | null, site: string): string | null {
  const host = relay === null ? null : new URL(relay).host;
  return host === new URL(site).host ? null : host;
}

/** Where other devices find the site. Its server tells this only to a page on `localhost`. */
export interface Reach {
  /** The likeliest first. */
  readonly addresses: readonly string[];
  /** `not-shared`: it was started without `--host 0.0.0.0`. */
  readonly whyNone: 'not-shared' | 'no-network' | null;
}

export type FoundRelay =
  | { readonly kind: 'named'; readonly relay: string }
  | ({ readonly kind: 'built-in' } & Reach)
  | { readonly kind: 'none' | 'offline' };

const BuiltInSchema = v.object({
  relay: v.literal('shiftrummy'),
  addresses: v.array(v.pipe(v.string(), v.regex(/^https?:/), v.url())),
  whyNone: v.nullable(v.picklist(['not-shared', 'no-network'])),
});

/** The relay that was named when the app was built, or else the site's own if it has one. */
export async function findRelay(site: string, named = import.meta.env.VITE_RELAY ?? ''): Promise<FoundRelay> {
  const relay = readRelayAddress(named);
  if (relay) return { kind: 'named', relay };
  const request = { cache: 'no-store', signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) } as const;
  const response = await fetch(new URL('relay', site), request).catch(() => null);
  // A proxy answers so for a server that is down.
  if (!response || response.status >= 500) return { kind: 'offline' };
  const answer: unknown = await response.json().catch(() => null);
  if (!v.is(BuiltInSchema, answer)) return { kind: 'none' };
  return { kind: 'built-in', addresses: answer.addresses, whyNone: answer.whyNone };
}
