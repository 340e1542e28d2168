import type { Messages } from '../language.ts';

export const app: Pick<Messages, 'settings' | 'notices' | 'install'> = {
  settings: {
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
    privacy: 'सब कुछ इसी डिवाइस पर रहता है। न कोई खाता, न ट्रैकिंग।',
  },
  notices: {
    unsaved: 'चालें सेव नहीं हो रही हैं।',
    setAside: 'एक ख़राब रिकॉर्ड अलग रखा गया।',
    newDay: 'नए दिन के खेल आ गए हैं।',
    update: 'अपडेट तैयार है।',
    applyUpdate: 'अपडेट',
  },
  install: {
    why: 'इंस्टॉल करने पर ShiftRummy होम स्क्रीन से खुलता है और ऑफ़लाइन चलता है।',
    installed: 'ShiftRummy इंस्टॉल है।',
    useMenu: 'ब्राउज़र के मेन्यू में “इंस्टॉल करें” या “होम स्क्रीन में जोड़ें” ढूँढें।',
    steps: { share: '“शेयर करें” पर टैप करें।', add: '“होम स्क्रीन में जोड़ें” चुनें।', open: 'इसे आइकन से खोलें।' },
    safariWarning:
      'iPhone और iPad पर हफ़्ते भर न खेलने से Safari आपके खेल मिटा सकता है, और इंस्टॉल किया ऐप ख़ाली शुरू होता है। पहले बैकअप एक्सपोर्ट करें, फिर उसे ऐप में इंपोर्ट करें।',
    kept: 'इस ब्राउज़र ने आपके खेल सँभालकर रखने का वादा किया है।',
    notKept: 'जगह कम पड़ने पर यह ब्राउज़र आपके खेल मिटा सकता है। बैकअप रखें।',
    remindAt: 'रोज़ इस समय याद दिलाएँ',
    addToCalendar: 'कैलेंडर में जोड़ें',
    event: 'आज का ShiftRummy खेलें',
  },
};
