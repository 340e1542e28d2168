import type { coach as english } from '../en/coach.ts';
import { number, plural } from '../language.ts';
import { points } from './grammar.ts';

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
  reasons: {
    wins: 'इससे हाथ पूरा होता है।',
    joker: 'जोकर कहीं भी लग जाता है।',
    melds: 'यह इस मेल्ड में लगता है:',
    replaces: 'यह इससे ज़्यादा काम का है:',
    completes: 'इनमें से कोई भी हाथ पूरा कर देगा:',
    betterChance: 'इसमें मौक़ा बेहतर है।',
    leastNeeded: 'हाथ को इसकी ज़रूरत सबसे कम है।',
    allMelds: 'बाक़ी सब मेल्ड में हैं:',
  },
  lookFor: 'इन पर नज़र रखें:',
  looseWhy: (count) => `यह किसी पत्ते से नहीं जुड़ता, और इसके ${points(count)} लगते हैं।`,
  saferWhy: (card, name) => `यह ${card} से ज़्यादा सुरक्षित है, क्योंकि ${name} ने उठाए:`,
  adviceTaken: (count) => `ली गई सलाह: ${number(count)}`,
  showMe: 'दिखाएँ',
  seen: 'देखे गए पत्ते',
  places: { unseen: 'अनदेखे', inHand: 'आपके हाथ में', withOthers: 'दूसरों ने उठाए', gone: 'फेंके या कटे' },
  starter: 'पहला खुला पत्ता',
  threw: 'फेंके',
  took: 'उठाए',
};
