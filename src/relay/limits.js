const KIB = 1024;

/** What the built-in relay allows. A connection that goes past one of these is closed. */
export const LIMITS = {
  /** In all. A table takes one for each person. */
  connections: 2000,
  messageBytes: 128 * KIB,
  messagesPerSecond: 200,
  bytesPerSecond: 4096 * KIB,
  /** What may wait for a client that has stopped reading. */
  backlogBytes: 512 * KIB,
  /** How long a new connection may stay silent. */
  greetingMs: 5000,
  /** The longest gap between pings that a client may announce. */
  keepaliveSeconds: 60,
};

/** @typedef {typeof LIMITS} Limits */

/**
 * Counts what is spent in each second. The function that it answers says whether there was enough.
 * @param {number} perSecond
 */
export function createAllowance(perSecond) {
  let renewedAt = -Infinity;
  let spent = 0;
  return (amount = 1) => {
    if (performance.now() - renewedAt >= 1000) {
      renewedAt = performance.now();
      spent = 0;
    }
    spent += amount;
    return spent <= perSecond;
  };
}
