import type { Day } from '../../games/types.ts';
import { browserTags } from './language.ts';

interface WeekInfo {
  /** From 1 for Monday to 7 for Sunday. */
  readonly firstDay: number;
}

/** Older browsers have the property, newer ones the method, and older Firefox neither. */
type Region = Intl.Locale & { readonly weekInfo?: WeekInfo; getWeekInfo?(): WeekInfo };

const MONDAY = 1;

/** How far into the week a day falls, from 0. That goes by the player's region, whatever language is on screen. */
export function placeInWeek(day: Day): number {
  const region: Region = new Intl.Locale(browserTags[0] ?? 'en-GB');
  const firstDay = (region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? MONDAY;
  return (new Date(day).getUTCDay() - firstDay + 7) % 7;
}
