import type { match as english } from '../en/match.ts';
import { number } from '../language.ts';
import { points } from './grammar.ts';

export const match: typeof english = {
  play: 'खेलें',
  opponent: 'विरोधी',
  more: 'और विकल्प',
  seats: 'सीटें',
  person: 'व्यक्ति',
  seatName: (seat) => `सीट ${number(seat)} का नाम`,
  seatKind: (seat) => `सीट ${number(seat)} पर कौन खेले`,
  removeSeat: (seat) => `सीट ${number(seat)} हटाएँ`,
  addSeat: 'सीट जोड़ें',
  sharing: 'सब इसी डिवाइस पर खेलते हैं। हर खिलाड़ी के पत्ते उसके कहने तक ढके रहते हैं।',
  rules: 'नियम',
  rulesWhy: {
    classic: 'एक प्योर सीक्वेंस से डिक्लेयर करें।',
    club: 'दो गड्डियाँ। दो सीक्वेंस से डिक्लेयर करें, जिनमें एक प्योर हो।',
  },
  format: 'मैच',
  dealsWhy: 'सबसे कम पॉइंट वाला जीतता है।',
  poolWhy: (limit) => `${points(limit)} होते ही आप बाहर। आख़िर तक टिकने वाला जीतता है।`,
  rejoining: 'दोबारा जुड़ना',
  rejoiningWhy: 'बाहर हुआ व्यक्ति एक बार लौट सकता है, अगर कम से कम दो खिलाड़ी बचे हों और कोई सीमा के पास न हो।',
  rematch: 'एक और मैच',
};
