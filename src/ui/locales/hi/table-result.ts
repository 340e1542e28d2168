import type { tableResult as english } from '../en/table-result.ts';
import { points } from './grammar.ts';

export const tableResult: typeof english = {
  youWinDeal: 'आपने डील जीती!',
  winsDeal: (name) => `${name} ने डील जीती`,
  youWinMatch: 'आपने मैच जीता!',
  winsMatch: (name) => `${name} ने मैच जीता`,
  dealOver: 'डील ख़त्म हो गई',
  endings: { 'deck-spent': 'गड्डी ख़त्म हो गई', 'turn-limit': 'बारियाँ ख़त्म हो गईं' },
  reasons: {
    declared: 'डिक्लेयर किया',
    'last-in': 'आख़िर तक टिके',
    counted: 'पत्ते गिने गए',
    'first-drop': 'फ़र्स्ट ड्रॉप',
    'middle-drop': 'मिडिल ड्रॉप',
    invalid: 'ग़लत डिक्लेयर',
  },
  declaredAfterInvalid: 'बाद में सही डिक्लेयर से डील ख़त्म हुई, पर 80 पॉइंट बने रहेंगे।',
  lastInAfterInvalid: 'आख़िर तक टिके, पर 80 पॉइंट बने रहेंगे।',
  capped: 'एक हाथ के अधिकतम 80 पॉइंट लगते हैं।',
  rejoinTerms: (total) =>
    `जो अभी बाहर हुआ है, वह एक बार ${points(total)} पर वापस आ सकता है। यह मौका अगली डील शुरू होने तक है।`,
  rejoin: 'फिर से जुड़ें',
  rejoinAs: (name) => `फिर से जुड़ें: ${name}`,
  mayRejoin: (name) => `${name} ने अभी तय नहीं किया है।`,
  scoresheet: 'स्कोरशीट',
  deal: 'डील',
  total: 'कुल',
  nextDeal: 'अगली डील',
  playAgain: 'फिर खेलें',
  replay: 'रीप्ले',
  friend: 'दोस्त',
};
