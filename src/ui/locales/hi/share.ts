import type { share as english } from '../en/share.ts';
import { number } from '../language.ts';

export const share: typeof english = {
  share: 'शेयर करें',
  copied: 'कॉपी हुआ',
  copyThis: 'यह टेक्स्ट कॉपी करें',
  dealOnly: 'यह खेल लिंक के लिए बहुत लंबा है, इसलिए सिर्फ़ इसकी डील शेयर होगी।',
  shareDay: 'मेरा दिन शेयर करें',
  shareLink: 'टेक्स्ट और लिंक शेयर करें',
  sharePicture: 'तस्वीर शेयर करें',
  savePicture: 'तस्वीर सेव करें',
  pictureFailed: 'तस्वीर नहीं बन सकी। टेक्स्ट और लिंक फिर भी काम करेंगे।',
  leftOutOfLink: 'जो खेल लिंक के लिए बहुत लंबा है, वह उसमें शामिल नहीं है।',
  beatMyDay: 'मुझसे बेहतर खेलेंगे?',
  nickname: 'आपका उपनाम (वैकल्पिक)',
  club: 'क्लब',
  tight: 'सख़्त',
  shifts: (shifts) => `${number(shifts)} शिफ़्ट`,
  toBeat: (score) => `चुनौती: ${number(score)}`,
  notFriendsRules: 'दोस्त के नियम अलग थे',
  compared: {
    ahead: (score) => `आपने दोस्त के ${number(score)} को पछाड़ दिया!`,
    level: (score) => `आपने दोस्त के ${number(score)} की बराबरी की।`,
    behind: (score) => `दोस्त का स्कोर ${number(score)} अब भी बेहतर है।`,
    youStopped: (score) => `आपने यह डील पूरी नहीं खेली, इसलिए दोस्त का स्कोर ${number(score)} कायम है।`,
    friendStopped: (_score) => 'दोस्त ने यह डील पूरी नहीं खेली, इसलिए पछाड़ने को कोई स्कोर नहीं है।',
    otherRules: (_score) => 'दोस्त ने दूसरे नियमों से खेला, इसलिए स्कोर की तुलना नहीं होगी।',
  },
  byShifts: {
    toBeat: (count) => `दोस्त: ${number(count)} शिफ़्ट`,
    ahead: (count) => `आपने दोस्त की ${number(count)} शिफ़्ट से कम में हल किया!`,
    level: (count) => `आपने दोस्त की ${number(count)} शिफ़्ट की बराबरी की।`,
    behind: (count) => `दोस्त ने इसे ${number(count)} शिफ़्ट में हल किया।`,
  },
};
