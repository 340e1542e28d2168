import { useEffect, useState } from 'preact/hooks';
import { byDeal } from '../../../games/record.ts';
import type { Award, Summary } from '../../../games/types.ts';
import { cached } from '../../../store/cache.ts';
import type { LeagueGame, LeaguePlayer } from '../../../store/league/week.ts';
import { judgeRecord } from '../../games/referee.ts';
import { awardOf } from '../friend/award.ts';

export type Ending = Summary & Award;

export interface Endings {
  /** How a game ended, once that is known. Never for one of which nothing may be seen. */
  of(game: LeagueGame): Ending | undefined;
  /** How many of them have been worked out, from 0 to 1. */
  readonly share: number;
  readonly hasFailed: boolean;
}

async function judge({ key, shared }: LeagueGame): Promise<Ending | 'failed'> {
  const summary = await cached(`summary/${key}`, () => judgeRecord(shared));
  if (typeof summary === 'string') return 'failed';
  const award = await awardOf(shared, summary);
  return award ? { ...award, ...summary } : 'failed';
}

const needsJudging = ({ disclosure, result }: LeagueGame): boolean =>
  disclosure !== 'nothing' && !result?.medal;

/** A deal that the player has not played needs a search for its targets, and so comes last. */
const quickestFirst = (one: LeagueGame, other: LeagueGame): number =>
  Number(other.disclosure === 'all') - Number(one.disclosure === 'all') || byDeal(one.shared, other.shared);

/** Works out every score and medal from the moves, one game at a time, for as long as the screen is shown. */
export function useEndings(players: readonly LeaguePlayer[]): Endings {
  const [judged, setJudged] = useState<ReadonlyMap<string, Ending | 'failed'>>(new Map());
  const wanted = players.flatMap(({ games }) => games).filter(needsJudging);

  useEffect(() => {
    let isShown = true;
    async function judgeAll(): Promise<void> {
      for (const game of wanted.toSorted(quickestFirst)) {
        if (typeof judged.get(game.key) === 'object') continue;
        const ending = await judge(game).catch(() => 'failed' as const);
        if (!isShown) return;
        setJudged((known) => new Map(known).set(game.key, ending));
      }
    }
    void judgeAll();
    return () => {
      isShown = false;
    };
  }, [players]);

  return {
    of(game) {
      if (!needsJudging(game)) return game.result;
      const ending = judged.get(game.key);
      return typeof ending === 'object' ? ending : game.result;
    },
    share: wanted.length === 0 ? 1 : wanted.filter((game) => judged.has(game.key)).length / wanted.length,
    hasFailed: wanted.some((game) => judged.get(game.key) === 'failed'),
  };
}
