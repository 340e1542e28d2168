import type { result as english } from '../en/result.ts';
import { number, plural } from '../language.ts';

export const result: typeof english = {
  ask: { rummy: 'अभी ख़त्म करें?', twist: 'अभी ख़त्म करें?', maze: 'हार मान लें?', mini: 'हार मान लें?' },
  finishPays: (pay, total) =>
    pay === 0
      ? `आपके कुल ${number(total)} पॉइंट होंगे।`
      : `बची शिफ़्टों के ${number(pay)} पॉइंट मिलेंगे, यानी कुल ${number(total)} पॉइंट।`,
  givingUpScores: 'हार मानने पर स्कोर 0 होगा।',
  stillThere: {
    rummy: 'बोर्ड पर अब भी मेल्ड पड़े हैं।',
    twist: 'बोर्ड पर अब भी मेल्ड पड़े हैं।',
    mini: 'बोर्ड पर मेल्ड पड़े हैं, पर वे जाल हो सकते हैं।',
    maze: 'अगली चाबी इस समय बोर्ड पर मौजूद है।',
  },
  finished: 'अंतिम स्कोर',
  finishedTight: 'अंतिम स्कोर, सख़्त',
  won: 'भूलभुलैया पार!',
  gaveUp: 'आपने हार मान ली',
  shifts: (count) => `${number(count)} शिफ़्ट`,
  shiftsAndPar: (count, par) => `${number(count)} शिफ़्ट, न्यूनतम ${number(par)}`,
  shiftsAndBest: (count, best) => `${number(count)} शिफ़्ट, ज्ञात न्यूनतम ${number(best)}`,
  gatesOpened: (count) => `6 में से ${number(count)} गेट`,
  cleared: 'बोर्ड पूरा हुआ',
  atPar: 'न्यूनतम में!',
  overPar: (count) => `न्यूनतम से ${number(count)} ज़्यादा`,
  tilesMelded: (count, all) => `${number(all)} में से ${number(count)} पत्ते जमा।`,
  banked: {
    run: 'रन जमा हुआ।',
    set: 'सेट जमा हुआ।',
  },
  melds: 'जमा मेल्ड',
  unspent: (count) => `${number(count)} बची शिफ़्ट`,
  total: 'कुल',
  playAgain: 'फिर खेलें',
  practiceInHand: 'अधूरा अभ्यास',
  practiceInHandWhy: (moves) =>
    plural(moves, {
      one: 'इस डील के आपके अभ्यास में # चाल हो चुकी है। नए सिरे से शुरू करने पर वह मिट जाएगा।',
      other: 'इस डील के आपके अभ्यास में # चालें हो चुकी हैं। नए सिरे से शुरू करने पर वह मिट जाएगा।',
    }),
  continuePractice: 'उसे जारी रखें',
  startAfresh: 'नए सिरे से शुरू करें',
  newDeal: 'नई डील',
};
