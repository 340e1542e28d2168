import type { verdict as english } from '../en/verdict.ts';
import { number } from '../language.ts';
import { points } from './grammar.ts';

export const verdict: typeof english = {
  title: 'कोच का फ़ैसला',
  judging: 'कोच हर चाल परख रहा है…',
  noDecision: 'परखने लायक कोई चाल होने से पहले ही डील ख़त्म हो गई।',
  accuracy: 'सटीकता',
  noMedal: 'कोई पदक नहीं',
  forfeits: {
    drop: 'ड्रॉप करने पर पदक नहीं मिलता।',
    invalid: 'ग़लत डिक्लेयर पर पदक नहीं मिलता।',
    'one-turn': 'परखने के लिए एक बारी काफ़ी नहीं।',
  },
  next: {
    bronze: (accuracy) => `${accuracy} से कांस्य`,
    silver: (accuracy) => `${accuracy} से रजत`,
    gold: (accuracy) => `${accuracy} से स्वर्ण`,
    crown: (accuracy) => `${accuracy} पर ताज`,
  },
  asTheCoach: 'कोच जितना अच्छा खेल।',
  explained:
    'डील के बाद कोच हर उठाए और फेंके पत्ते को उसी हिसाब से परखता है जो आप देख सकते थे। पदक इसी सटीकता से मिलता है, चाहे आप जीतें या हारें।',
  dropWarning: 'ड्रॉप की गई डील पर पदक नहीं मिलता।',

  noSlip: 'उठाने या फेंकने में कोई चूक नहीं।',
  fairDrop: 'खेलते रहना सस्ता नहीं दिख रहा था।',
  worstSlip: (lost) => `सबसे बड़ी चूक: लगभग ${points(lost)}`,
  played: 'चली गई चाल',
  coach: 'कोच की चाल',
  moves: { closed: 'बंद गड्डी', open: 'खुला पत्ता', drop: 'ड्रॉप', discard: 'फेंकना', declare: 'डिक्लेयर' },

  inYourSeat: 'आपकी सीट पर बॉट, वही पत्ते',
  inSeatOf: (name) => `${name} की सीट पर बॉट, वही पत्ते`,
  declaredOnTurn: (turn) => `बारी ${number(turn)} में डिक्लेयर`,
  forOtherPeople: 'बाक़ी लोगों की जगह मध्यम बॉट खेला।',
};
