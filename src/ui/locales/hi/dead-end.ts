import type { deadEnd as english } from '../en/dead-end.ts';

export const deadEnd: typeof english = {
  noSuchPage: 'ऐसा कोई पेज नहीं',
  noSuchPageWhy: 'ShiftRummy में इस पते पर कुछ नहीं है। शायद पता अधूरा है।',
  noSuchDeal: 'ऐसी कोई डील नहीं',
  noSuchDealWhy:
    'डील की आईडी 2026-01-01 या उसके बाद की तारीख़ होती है, या a–z, 0–9 और - में से अधिकतम 24 चिह्न, जिनमें पहला अक्षर हो।',
  notYet: 'पत्ते अभी बँटे नहीं',
  notYetWhy: 'यह डील अपने दिन पर खुलेगी।',
};
