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
  noConnection: 'कनेक्शन नहीं है। आपका खेल सुरक्षित है, पर इस हिस्से के लिए कनेक्शन चाहिए।',
  crashed: 'कुछ गड़बड़ हो गई',
  crashedWhy: 'आपके खेल सुरक्षित हैं। आगे खेलने के लिए रीलोड करें।',
  reload: 'रीलोड करें',
};
