import type { settings as english } from '../en/settings.ts';

export const settings: typeof english = {
  look: 'रूप-रंग',
  feel: 'आवाज़ और हलचल',
  play: 'खेल',
  language: 'भाषा',
  automatic: 'अपने-आप',
  theme: 'थीम',
  themes: { light: 'लाइट', dark: 'डार्क' },
  switches: {
    fourColour: 'चार रंगों की गड्डी',
    highContrast: 'ज़्यादा कंट्रास्ट',
    reduceMotion: 'कम ऐनिमेशन',
    sound: 'आवाज़',
    haptics: 'वाइब्रेशन',
    confirmDrags: 'मेल्ड “जमा” दबाने पर ही जमा हो',
    assistance: 'टेबल पर मदद',
  },
  tableSpeed: 'विरोधियों की रफ़्तार',
  speeds: { slow: 'धीमी', normal: 'सामान्य', fast: 'तेज़', instant: 'तुरंत' },
  tableRules: 'रोज़ की टेबल के नियम',
  rules: { classic: 'क्लासिक: 1 सीक्वेंस', club: 'क्लब: 2 सीक्वेंस' },
  privacy: 'सब कुछ इसी डिवाइस पर रहता है। न कोई खाता, न ट्रैकिंग।',
};
