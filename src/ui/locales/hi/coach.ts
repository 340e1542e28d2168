import type { coach as english } from '../en/coach.ts';
import { number, plural } from '../language.ts';

export const coach: typeof english = {
  coach: 'कोच',
  moves: {
    closed: 'बंद गड्डी से उठाएँ।',
    open: 'खुला पत्ता उठाएँ।',
    drop: 'ड्रॉप करें।',
    discard: 'यह पत्ता फेंकें।',
    declare: 'यह पत्ता अलग रखकर डिक्लेयर करें।',
  },
  dropWhy: (expected) =>
    plural(expected, { one: 'खेलते रहने पर क़रीब # पॉइंट लगेगा।', other: 'खेलते रहने पर क़रीब # पॉइंट लगेंगे।' }),
  distance: (cards) =>
    plural(cards, { one: 'तब हाथ डिक्लेयर से # पत्ता दूर होगा।', other: 'तब हाथ डिक्लेयर से # पत्ते दूर होगा।' }),
  completes: 'हाथ पूरा करने वाले पत्ते',
  helps: 'जीत के क़रीब लाने वाले पत्ते',
  unseenCount: (count) => `अभी अनदेखे: ${number(count)}`,
  collecting: (name) => `अगली बारी ${name} की है। उनके उठाए पत्ते:`,
  collectingNothing: (name) => `अगली बारी ${name} की है। उनके पास खुली गड्डी का कोई पत्ता नहीं।`,
  adviceTaken: (count) => `ली गई सलाह: ${number(count)}`,
  showMe: 'दिखाएँ',
  seen: 'देखे गए पत्ते',
  places: { unseen: 'अनदेखे', inHand: 'आपके हाथ में', withOthers: 'दूसरों ने उठाए', gone: 'फेंके या कटे' },
  starter: 'पहला खुला पत्ता',
  threw: 'फेंके',
  took: 'उठाए',
  reviewing: 'कोच चालें देख रहा है…',
  noSlips: 'कोच को कोई साफ़ तौर पर बेहतर चाल नहीं मिली।',
  slips: 'यहाँ कोच के पास साफ़ तौर पर बेहतर चालें थीं:',
  moveNumber: (move) => `चाल ${number(move)}`,
};
