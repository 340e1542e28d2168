import { useEffect, useState } from 'preact/hooks';
import { dayNumber, dealDay } from '../../daily/calendar.ts';
import type { ResultIndex } from '../../daily/result-index.ts';
import type { CourseProgress } from '../../games/course.ts';
import type { Slot } from '../../games/types.ts';
import { readCourse } from '../../store/course.ts';
import { isStalled } from '../../store/database.ts';
import { readResultIndex } from '../../store/result-index.ts';
import { awardCount } from '../../store/results.ts';
import { listUnfinished, removalCount } from '../../store/unfinished.ts';
import { useLoaded } from '../kit/loading/use-loaded.ts';
import { onReturn } from '../kit/page/on-return.ts';
import { useTableMedals } from './use-table-medals.ts';

/** What the player has done, as of now. */
export interface PlayerHistory {
  readonly now: Date;
  /** Today's number. It is 1 on a device whose clock is set before the first day. */
  readonly today: number;
  readonly index: ResultIndex;
  readonly unfinished: readonly Slot[];
  readonly course: CourseProgress;
}

/** In turn, since a read that waited while a large index was made again would be taken for a stall. */
const readStored = async () => ({
  index: await readResultIndex(),
  unfinished: await listUnfinished(),
  course: await readCourse(),
});

/** Follows the clock by the minute, and reads again when the player comes back, perhaps from another tab. */
export function useHistory(): PlayerHistory | undefined {
  const [now, setNow] = useState(() => new Date());
  const [visit, setVisit] = useState(now);

  useEffect(() => {
    // An effect can run long after its render, as when the phone went to sleep between the two.
    const nextMinute = (Math.floor(now.getTime() / 60_000) + 1) * 60_000;
    const timer = setTimeout(() => setNow(new Date()), nextMinute - Date.now());
    return () => clearTimeout(timer);
  }, [now]);

  useEffect(
    () =>
      onReturn(() => {
        setNow(new Date());
        setVisit(new Date());
      }),
    [],
  );

  const stored = useLoaded(readStored, [visit, awardCount.value, removalCount.value, isStalled.value]);
  useTableMedals(stored?.index);
  return stored && { now, today: dayNumber(dealDay(now)), ...stored };
}

/** Whether a day's game was begun and is not finished. */
export const isBegun = ({ unfinished }: PlayerHistory, { game, id }: Slot): boolean =>
  unfinished.some((slot) => slot.game === game && slot.id === id && !slot.practice);
