import type { course as english } from '../en/course.ts';
import { number } from '../language.ts';

export const course: typeof english = {
  title: 'कोर्स',
  startHere: 'यहाँ से शुरू करें',
  startHereWhy: 'खेलते-खेलते सीखें। पहली पहेली कुछ ही सेकंड की है।',
  carryOn: 'कोर्स जारी रखें',
  progress: (cleared, all) => `${number(all)} में से ${number(cleared)} हल`,
  complete: 'आपने पूरा कोर्स हल कर लिया!',
  puzzle: (puzzle) => `पहेली ${number(puzzle)}`,
  endless: 'जितना चाहें अभ्यास',
  chapters: {
    tracing: 'उँगली फेरना',
    'one-shift': 'एक शिफ़्ट',
    wrapping: 'घूमकर आना',
    'star-and-ace': '★ और इक्का',
    hopping: 'लॉक लाँघना',
    'several-shifts': 'कई शिफ़्ट',
  },
  ideas: {
    tracing: 'सटे पत्तों को जोड़कर रन और सेट बनाएँ।',
    'one-shift': 'लाइन खिसकाकर पत्ते को उसकी जगह लाएँ।',
    wrapping: 'जो एक सिरे से निकलता है, दूसरे से लौट आता है।',
    'star-and-ace': '★ किसी पत्ते की जगह लेता है। इक्का सबसे छोटा या सबसे बड़ा होता है।',
    hopping: 'पहले जमा करें, फिर बाक़ी पत्ते ऊपर से निकल जाते हैं।',
    'several-shifts': 'दो या तीन शिफ़्ट आगे की सोचें।',
  },
};
