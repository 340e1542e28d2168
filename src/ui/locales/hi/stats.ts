import type { stats as english } from '../en/stats.ts';
import { number } from '../language.ts';

export const stats: typeof english = {
  all: 'सभी',
  streak: 'मौजूदा स्ट्रीक',
  bestStreak: 'सबसे लंबी स्ट्रीक',
  played: 'खेले',
  won: 'जीते',
  best: 'बेस्ट स्कोर',
  typical: 'आम स्कोर',
  scores: 'स्कोर',
  lastDays: (days) => `${number(days)} दिन`,
  chart: (lowest, highest) => `हर दिन का स्कोर, ${number(lowest)} से ${number(highest)} के बीच।`,
  classic: 'क्लासिक',
  typicalAccuracy: 'आम सटीकता (%)',
  fewerIsBetter: 'जितने कम पॉइंट, उतना अच्छा।',
  cleared: 'हल कीं',
  typicalOverPar: 'आम तौर पर न्यूनतम से ज़्यादा',
  overPar: 'न्यूनतम से ज़्यादा शिफ़्ट',
  overParChart: (lowest, highest) =>
    `हर दिन न्यूनतम से ज़्यादा शिफ़्ट, ${number(lowest)} और ${number(highest)} के बीच।`,
  clearedOnly: '0 यानी न्यूनतम। जिन पहेलियों में हार मानी, वे शामिल नहीं हैं।',
  medals: 'पदक',
  bestMelds: 'बेस्ट मेल्ड',
  nothingYet: 'आपके रोज़ के नतीजे यहाँ दिखेंगे।',
};
