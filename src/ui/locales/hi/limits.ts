import type { limits as english } from '../en/limits.ts';
import { number } from '../language.ts';

export const limits: typeof english = {
  refusals: {
    'only-rows-slide': 'सिर्फ़ पंक्तियाँ खिसकती हैं।',
    'only-sets-bank': 'सिर्फ़ सेट जमा होते हैं।',
    'only-flushes-bank': 'सिर्फ़ एक सूट के तीन पत्तों वाले रन जमा होते हैं।',
  },
  rock: 'चट्टान मेल्ड में नहीं आ सकती।',
  lengths: 'स्कोर: चार खाने ×1.5, पाँच ×2, छह या ज़्यादा ×3।',
  flush: 'रन में एक सूट के तीन पत्ते ×2।',
  standIn: 'जोकर के 7 पॉइंट।',
  mostStandIns: (count) => `एक मेल्ड में अधिकतम ${number(count)} जोकर।`,
  highestGold: 'मेल्ड का सिर्फ़ सबसे बड़ा सुनहरा खाना गिना जाता है।',
  askLastMeld: 'आख़िरी मेल्ड जमा करें?',
  endsTheGame: 'इस मेल्ड से खेल ख़त्म हो जाएगा।',
  bankAndFinish: 'जमा करके ख़त्म करें',
};
