import type { share as english } from '../en/share.ts';
import { number, plural } from '../language.ts';

export const share: typeof english = {
  share: 'Teilen',
  copied: 'Kopiert',
  copyThis: 'Kopiere diesen Text',
  tight: 'Streng',
  shifts: (shifts) => plural(shifts, { one: '# Schub', other: '# Schübe' }),
  toBeat: (score) => `Zu schlagen: ${number(score)}`,
  ahead: (score) => `Du hast die Vorgabe von ${number(score)} geschlagen!`,
  level: (score) => `Gleichauf mit der Vorgabe von ${number(score)}.`,
  behind: (score) => `Die Vorgabe von ${number(score)} bleibt ungeschlagen.`,
};
