import type { solver as english } from '../en/solver.ts';
import { number, plural } from '../language.ts';

export const solver: typeof english = {
  findingTargets: 'पदकों का हिसाब हो रहा है…',
  findingHint: 'संकेत खोजा जा रहा है…',
  findingMoments: 'बेहतर चालें खोजी जा रही हैं…',
  stopped: 'खोज रोक दी गई।',
  failed: 'खोज नहीं हो पाई।',
  tryAgain: 'फिर कोशिश करें',
  targets: 'पदकों के लक्ष्य',
  target: {
    anyWin: (medal) => `${medal}: कितनी भी शिफ़्ट`,
    score: (medal, score) => `${medal}: ${number(score)} या ज़्यादा`,
    shifts: (medal, shifts) => `${medal}: अधिकतम ${number(shifts)} शिफ़्ट`,
  },
  reached: 'हासिल',
  noMedal: 'इस बार कोई पदक नहीं',
  shortBy: {
    score: (points) => `अगले पदक से ${number(points)} पॉइंट दूर।`,
    shifts: (shifts) => `अगले पदक से ${number(shifts)} शिफ़्ट दूर।`,
  },
  matchedSolver: 'आपने कंप्यूटर की बराबरी की।',
  cannotBeBeaten: 'इससे कम में नहीं हो सकता।',
  beatSolver: 'आपने कंप्यूटर को हरा दिया!',
  hintsUsed: (count) => plural(count, { one: '# संकेत लिया', other: '# संकेत लिए' }),
  lookHere: {
    run: (score) => `यहाँ ${number(score)} पॉइंट का रन ढूँढें।`,
    set: (score) => `यहाँ ${number(score)} पॉइंट का सेट ढूँढें।`,
  },
  lookForKey: 'अगली चाबी यहाँ ढूँढें।',
  slideThis: (shift) => `खिसकाएँ: ${shift}।`,
  traceThis: 'इन्हें जोड़ें।',
  tellMore: 'और बताएँ',
  noMeldInTwoShifts: 'दो शिफ़्ट में कोई मेल्ड नहीं बनता।',
  noMeldInLastShift: 'आख़िरी शिफ़्ट से कोई मेल्ड नहीं बनता।',
  belongTogether: 'एक जैसे निशान वाले पत्ते साथ के हैं।',
  noClearingFound: 'हल नहीं मिला, पर हो सकता है।',
  noWayOutFound: 'रास्ता नहीं मिला, पर हो सकता है।',
  review: 'समीक्षा',
  silverLine: 'रजत की चालें',
  parLine: 'सबसे छोटा हल',
  crownLine: 'ताज की चालें',
};
