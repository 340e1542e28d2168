import type { review as english } from '../en/review.ts';
import { number } from '../language.ts';

export const review: typeof english = {
  back: 'वापस',
  play: 'चलाएँ',
  pause: 'रोकें',
  previous: 'पिछली चाल',
  next: 'अगली चाल',
  moves: 'चालें',
  place: (move, count) => `${number(count)} में से चाल ${number(move)}।`,
  start: 'शुरुआती बोर्ड।',
  takeOver: 'यहाँ से खेलें',
  yourGame: 'आपका खेल',
  betterLine: 'बेहतर चालें',
  lines: 'बेहतर चालें देखें',
  missedMeld: (shifts, score) =>
    shifts === 0
      ? `यहाँ ${number(score)} पॉइंट का मेल्ड पड़ा था।`
      : `यहाँ एक शिफ़्ट से ${number(score)} पॉइंट का मेल्ड बनता।`,
  betterMeld: (shifts, score, instead) =>
    shifts === 0
      ? `यहाँ दूसरी तरह जोड़ने पर ${number(instead)} की जगह ${number(score)} मिलते।`
      : `यहाँ एक शिफ़्ट से ${number(instead)} की जगह ${number(score)} मिलते।`,
  missedWayOut: (shifts) =>
    shifts === 0 ? 'यहाँ से आप बिना शिफ़्ट के निकल सकते थे।' : `यहाँ से आप ${number(shifts)} शिफ़्ट में निकल सकते थे।`,
  shorterWayOut: (shifts, instead) =>
    shifts === 0
      ? `यहाँ से आप बिना शिफ़्ट के निकल सकते थे, पर आपने ${number(instead)} शिफ़्ट लीं।`
      : `यहाँ से आप ${number(instead)} की जगह ${number(shifts)} शिफ़्ट में निकल सकते थे।`,
  silverLine: 'रजत की चालें: एक शिफ़्ट आगे की सोच।',
  crownLine: 'ताज की चालें: कंप्यूटर का सबसे अच्छा खेल।',
  parLine: 'न्यूनतम शिफ़्ट वाला हल: इससे छोटा कोई नहीं।',
  nothingMissed: 'इससे बेहतर चाल नहीं मिली।',
  noSpoilers: 'इस दिन का खेल पूरा करने पर बेहतर चालें दिखेंगी।',
  unfinished: 'अभी समीक्षा के लिए कुछ नहीं',
  unfinishedWhy: 'समीक्षा खेल ख़त्म होने के बाद होती है।',
  toGame: 'खेल पर जाएँ',
};
