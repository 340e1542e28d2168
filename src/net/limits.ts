/** Raise it whenever a release changes what a message's body holds or means. */
export const PROTOCOL_VERSION = 1;

/** How often a guest repeats what is unanswered, and the host looks for who has gone. */
export const TICK_MS = 500;

/** How often a guest with nothing to ask calls for a heartbeat. */
export const HEARTBEAT_MS = 1000;

/** After this long without a word, the other end counts as away. */
export const AWAY_MS = 5000;

/** A hidden tab may call only once a minute, and must still hear that it is its turn. */
export const FORGET_MS = 120_000;

/** The least time between two reactions from one seat. */
export const REACTION_GAP_MS = 700;

/** Bots that moved at once would send more than a relay allows, or a slow phone can take. */
export const LEAST_BOT_PAUSE_MS = 50;

/** How many pages of one guest the host keeps track of. Each reload leaves one behind. */
export const MOST_VISITS_OF_ONE = 3;

/** How many pages with no seat the host keeps track of. */
export const MOST_AT_DOOR = 20;

export const LARGEST_GUEST_PACKET = 1024;

/** Several times the size of a view, even late in the longest deal of a long pool. */
export const LARGEST_HOST_PACKET = 128 * 1024;
