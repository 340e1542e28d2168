import { dayOfNumber } from '../../daily/calendar.ts';
import { ACCURACY_VERSION } from '../../engine/bots/notation.ts';
import type { Grade } from '../../engine/bots/types.ts';
import { canonical } from '../../games/canonical.ts';
import { checksum } from '../../games/checksum.ts';
import { finishedRecord } from '../../games/record.ts';
import { dailyRecordOf } from '../../games/table-play.ts';
import type { Award, Day, GameRecord } from '../../games/types.ts';
import { cached } from '../../store/cache.ts';
import { readResultIndex } from '../../store/result-index.ts';
import { awardMedal, readResult } from '../../store/results.ts';
import { search } from '../../worker/search-client.ts';

/** Starting a worker and warming it up takes longer than judging a deal, so old results go in batches. */
const BATCH_SIZE = 10;

/** The days whose moves turned out not to replay, which are not tried again in this tab. */
const unreplayable = new Set<Day>();

const gradesOf = (records: readonly GameRecord[]): Promise<(Grade | null)[]> =>
  search('coach', 'gradeDailies', [records.map(dailyRecordOf)]);

const awardFor = ({ accuracy, medal }: Grade): Award => ({ accuracy, medal: medal ?? undefined });

/** The accuracy and medal of a day's deal, such as a friend's. Neither, unless its moves are legal and end it. */
export function tableAward(record: GameRecord): Promise<Award> {
  const game = checksum(canonical(dailyRecordOf(record)));
  return cached(['accuracy', ACCURACY_VERSION, record.id, game].join('/'), async () => {
    const [grade] = await gradesOf([record]);
    return grade ? awardFor(grade) : {};
  });
}

/** Adds a grade to its day's result, unless an import has put another game there. */
export async function storeGrade(day: Day, moves: readonly string[], grade: Grade): Promise<void> {
  const result = await readResult('table', day);
  if (!result || canonical(result.moves) !== canonical(moves)) return;
  const award = awardFor(grade);
  if (award.accuracy !== result.accuracy || award.medal !== result.medal)
    await awardMedal('table', day, award);
}

async function gradeResults(days: readonly Day[]): Promise<void> {
  const stored = await Promise.all(days.map((day) => readResult('table', day)));
  const results = stored.filter((result) => result !== undefined);
  const records = results.map((result) => finishedRecord(result, result.day, result.moves));
  const grades = records.length > 0 ? await gradesOf(records) : [];
  for (const [place, { id, moves }] of records.entries()) {
    const grade = grades[place];
    if (grade) await storeGrade(id, moves, grade);
    else unreplayable.add(id);
  }
}

/**
 * Judges the table results that have no accuracy, newest first, until `signal` says to stop. They are from an
 * earlier release or its backup, or their tab was closed before the verdict came.
 */
export async function gradeStoredResults(signal: AbortSignal): Promise<void> {
  const { table } = await readResultIndex();
  const days = table
    .filter(({ accuracy }) => accuracy === undefined)
    .map(({ day }) => dayOfNumber(day))
    .filter((day) => !unreplayable.has(day))
    .reverse();
  while (days.length > 0 && !signal.aborted) await gradeResults(days.splice(0, BATCH_SIZE));
}
