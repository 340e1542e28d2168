import type { Award, GameRecord, Summary } from '../../../games/types.ts';
import { boardAward } from '../../board/medals/awards.ts';
import { tableAward } from '../../games/table-award.ts';

/** What a friend's game earned, by the searches that judge the player's own. Nothing, if they fail. */
export function awardOf(record: GameRecord, summary: Summary): Promise<Award | undefined> {
  const { id, tight } = record;
  const judging =
    summary.game === 'table' ? tableAward(record) : boardAward({ mode: summary.game, id, tight }, summary);
  return judging.catch(() => undefined);
}
