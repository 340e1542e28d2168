import { translated } from '../language.ts';

export const install = {
  why: 'Installed, ShiftRummy opens from your home screen and plays offline.',
  installed: 'ShiftRummy is installed.',
  useMenu: 'Look in your browser’s menu for Install, or Add to Home Screen.',
  steps: { share: 'Tap Share.', add: 'Choose Add to Home Screen.', open: 'Open it from its icon.' },
  safariWarning:
    'On iPhone and iPad, Safari can erase your games after a week away, and the installed app starts empty. Export a backup first, then import it in the app.',
  inAppWarning: 'Games played here stay inside this app. Use its menu to open ShiftRummy in your browser.',
  needsHttps:
    'At this address ShiftRummy needs a connection. To install it and play offline, open it from an address that starts with https://.',
  needsBrowser:
    'Here ShiftRummy cannot be installed or played offline. Open it in an ordinary window of your browser.',
  kept: 'This browser has promised to keep your games.',
  notKept: 'This browser may erase your games if space runs short. Keep a backup.',
  remindAt: 'Remind me every day at',
  addToCalendar: 'Add to calendar',
  openTheFile:
    'This saves a small file. Open it with your calendar app, or import it there, to add the reminder.',
  event: 'Play today’s ShiftRummy',
};

export const installWords = translated('install', install);
