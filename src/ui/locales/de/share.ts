import type { share as english } from '../en/share.ts';
import { number, plural } from '../language.ts';
import { shifts } from './grammar.ts';

export const share: typeof english = {
  share: 'Teilen',
  copied: 'Kopiert',
  copyThis: 'Kopiere diesen Text',
  dealOnly: 'Dieses Spiel ist zu lang für einen Link. Geteilt werden nur seine Karten, ohne die Züge.',
  shareDay: 'Meinen Tag teilen',
  shareLink: 'Text und Link teilen',
  sharePicture: 'Bild teilen',
  savePicture: 'Bild speichern',
  pictureFailed: 'Das Bild ließ sich nicht zeichnen. Text und Link funktionieren trotzdem.',
  leftOutOfLink: 'Ein Spiel, das für einen Link zu lang ist, fehlt darin.',
  beatMyDay: 'Schlägst du meinen Tag?',
  nickname: 'Dein Spitzname (freiwillig)',
  club: 'Club',
  tight: 'Streng',
  shifts: (shifts) => plural(shifts, { one: '# Schub', other: '# Schübe' }),
  toBeat: (score) => `Zu schlagen: ${number(score)}`,
  notFriendsRules: 'Vorgabe: andere Regeln',
  compared: {
    ahead: (score) => `Du hast die Vorgabe von ${number(score)} geschlagen!`,
    level: (score) => `Gleichauf mit der Vorgabe von ${number(score)}.`,
    behind: (score) => `Die Vorgabe von ${number(score)} bleibt ungeschlagen.`,
    youStopped: (score) =>
      `Du hast nicht ausgespielt, darum bleibt die Vorgabe von ${number(score)} ungeschlagen.`,
    friendStopped: (_score) => 'Das geteilte Spiel wurde nicht ausgespielt, darum gibt es keine Vorgabe.',
    otherRules: (_score) => 'Für die Vorgabe galten andere Regeln, darum wird nicht verglichen.',
  },
  byShifts: {
    toBeat: (count) => `Vorgabe: ${shifts(count)}`,
    ahead: (count) => `Du hast die Vorgabe (${shifts(count)}) unterboten!`,
    level: (count) => `Gleichauf mit der Vorgabe: ${shifts(count)}.`,
    behind: (count) => `Die Vorgabe bleibt stehen: ${shifts(count)}.`,
  },
};
