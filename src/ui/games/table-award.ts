import { ACCURACY_VERSION } from '../../engine/bots/notation.ts';
import type { Grade } from '../../engine/bots/types.ts';
import { canonical } from '../../games/canonical.ts';
import { checksum } from '../../games/checksum.ts';
import { finishedRecord } from '../../games/record.ts';
import { dailyRecordOf } from '../../games/table-play.ts';
import type { Award, Day, GameRecord } from '../../games/types.ts';
import { cached } from '../../store/cache.ts';
import { awardMedals, readResult } from '../../store/results.ts';
import { search } from '../../worker/search-client.ts';

/** Starting a worker and warming it up takes longer than judging a deal, so old results go in batches. */
const BATCH_SIZE = 10;

const gradesOf = (records: readonly GameRecord[]): Promise<(Grade | null)[]> =>
  search('coach', 'gradeDailies', [records.map(dailyRecordOf)]);

const awardFor = (grade: Grade | null | undefined): Award =>
  grade ? { accuracy: grade.accuracy, medal: grade.medal ?? undefined } : {};

/** The accuracy and medal of a day's deal, such as a friend's. Neither, unless its moves are legal and end it. */
export function tableAward(record: GameRecord): Promise<Award> {
  const name = ['accuracy', ACCURACY_VERSION, record.id, checksum(canonical(dailyRecordOf(record)))].join('/');
  return cached(name, async () => awardFor((await gradesOf([record]))[0]));
}

/** Judges the stored results of these days, in the order given, and stores each accuracy and medal that is news. */
export async function awardTableResults(days: readonly Day[]): Promise<void> {
  for (let first = 0; first < days.length; first += BATCH_SIZE) {
    const stored = await Promise.all(days.slice(first, first + BATCH_SIZE).map((day) => readResult('table', day)));
    const results = stored.filter((result) => result !== undefined);
    if (results.length === 0) continue;
    const grades = await gradesOf(results.map((result) => finishedRecord(result, result.day, result.moves)));
    const news = results
      .map((result, place) => ({ result, award: awardFor(grades[place]) }))
      .filter(({ result, award }) => award.accuracy !== result.accuracy || award.medal !== result.medal);
    if (news.length > 0) await awardMedals(news);
  }
}
