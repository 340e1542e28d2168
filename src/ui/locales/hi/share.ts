import type { share as english } from '../en/share.ts';
import { number } from '../language.ts';

export const share: typeof english = {
  share: 'शेयर करें',
  copied: 'कॉपी हुआ',
  copyThis: 'यह टेक्स्ट कॉपी करें',
  tight: 'सख़्त',
  shifts: (shifts) => `${number(shifts)} शिफ़्ट`,
  toBeat: (score) => `चुनौती: ${number(score)}`,
  ahead: (score) => `आपने दोस्त के ${number(score)} को पछाड़ दिया!`,
  level: (score) => `आपने दोस्त के ${number(score)} की बराबरी की।`,
  behind: (score) => `दोस्त का स्कोर ${number(score)} अब भी बेहतर है।`,
};
