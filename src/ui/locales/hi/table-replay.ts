import type { tableReplay as english } from '../en/table-replay.ts';
import { plural } from '../language.ts';

export const tableReplay: typeof english = {
  everyHand: 'सबके पत्ते खुले हुए',
  asDealt: 'पत्ते जैसे बँटे थे।',
  deckOrder: 'पत्तों का क्रम',
  closedDeck: 'बंद गड्डी, अगला पत्ता पहले',
  openPile: 'खुली गड्डी, ऊपर का पत्ता पहले',
  reviewing: 'कोच चालें देख रहा है…',
  slips: (count) =>
    count === 0
      ? 'कोच को कोई बेहतर चाल नहीं मिली।'
      : plural(count, { one: 'कोच को # चूक मिली।', other: 'कोच को # चूकें मिलीं।' }),
  leavesTable:
    'इससे टेबल से अलग, अभ्यास की एक डील खुलेगी। जब तक आप बैक बटन या होम से नहीं लौटते, बाकी लोगों को इंतज़ार करना पड़ सकता है।',
  nextSlip: 'अगली चूक',
  instead: 'बेहतर:',
};
