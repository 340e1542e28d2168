import type { shell as english } from '../en/shell.ts';
import { number } from '../language.ts';

export const shell: typeof english = {
  games: { mini: 'मिनी', twist: 'ट्विस्ट', rummy: 'रमी', maze: 'भूलभुलैया', table: '13 पत्ती रमी' },
  home: 'होम',
  close: 'बंद करें',
  cancel: 'रद्द करें',
  settings: 'सेटिंग',
  howToPlay: 'कैसे खेलें',
  practice: 'अभ्यास',
  late: 'देर से',
  dayNumber: (day) => `नं. ${number(day)}`,
  todaysGames: 'आज के खेल',
  caughtUp: 'सहेजे गए खेल की चालें आ गईं।',
  noSuchPage: 'ऐसा कोई पेज नहीं',
  noSuchPageWhy: 'ShiftRummy में इस पते पर कुछ नहीं है। शायद पता अधूरा है।',
  noSuchDeal: 'ऐसी कोई डील नहीं',
  noSuchDealWhy:
    'डील की आईडी 2026-01-01 या उसके बाद की तारीख़ होती है, या a–z, 0–9 और - में से अधिकतम 24 चिह्न, जिनमें पहला अक्षर हो।',
  notYet: 'पत्ते अभी बँटे नहीं',
  notYetWhy: 'यह डील अपने दिन पर खुलेगी।',
  noConnection: 'कनेक्शन नहीं है। आपका खेल सुरक्षित है, पर इस हिस्से के लिए कनेक्शन चाहिए।',
  crashed: 'कुछ गड़बड़ हो गई',
  crashedWhy: 'आपके खेल सुरक्षित हैं। आगे खेलने के लिए रीलोड करें।',
  reload: 'रीलोड करें',
};
