import { HIGH_ACE, LONGEST_RUN, SHORTEST_MELD } from '../board/meld.ts';

/** A ★'s `tileRank`. */
export const STAR = 0;
export const ACE = 1;
export const KING = 13;

/** A set begins and ends on a card. */
const FEWEST_CARDS = 2;

/** How many tiles there are of each rank, as the digits of one number: the sum of each tile's `unit`. */
export type RankTally = number;

/** Tells whether some of a board's tiles could be split into melds, if they could be laid anywhere. */
export class RankSplitter {
  /** By rank, what one tile adds to a tally. */
  readonly unit: number[] = [1];
  private readonly known = new Map<RankTally, boolean>([[0, true]]);

  /** Takes the rank of every tile that a tally may count. */
  constructor(ranks: readonly number[]) {
    for (let rank = STAR; rank <= KING; rank++) {
      const most = ranks.filter((other) => other === rank).length;
      this.unit.push(this.unit[rank]! * (most + 1));
    }
  }

  canSplit(tally: RankTally): boolean {
    let splits = this.known.get(tally);
    if (splits === undefined) {
      splits = this.canMeldLowestCard(tally);
      this.known.set(tally, splits);
    }
    return splits;
  }

  private count(tally: RankTally, rank: number): number {
    return Math.floor((tally % this.unit[rank + 1]!) / this.unit[rank]!);
  }

  /** The lowest card is in a set or at the foot of a run, unless it is an ace at the top of one. */
  private canMeldLowestCard(tally: RankTally): boolean {
    let rank = ACE;
    while (rank <= KING && this.count(tally, rank) === 0) rank++;
    if (rank > KING) return false;
    const rest = tally - this.unit[rank]!;
    return (
      this.canTakeSet(tally, rank) ||
      this.canGrowRun(rest, rank + 1, 1, 2) ||
      (rank === ACE && this.canGrowRun(rest, KING, -1, 2))
    );
  }

  private canTakeSet(tally: RankTally, rank: number): boolean {
    for (let cards = this.count(tally, rank); cards >= FEWEST_CARDS; cards--) {
      for (let stars = Math.max(0, SHORTEST_MELD - cards); stars <= this.count(tally, STAR); stars++) {
        if (this.canSplit(tally - cards * this.unit[rank]! - stars * this.unit[STAR]!)) return true;
      }
    }
    return false;
  }

  /** Whether a run that takes `rank` as its tile no. `length` can end so that the rest splits. */
  private canGrowRun(tally: RankTally, rank: number, step: number, length: number): boolean {
    // Aces are melded first, so a run that starts from another card meets none.
    if (rank === HIGH_ACE || length > LONGEST_RUN) return false;
    if (this.count(tally, rank) > 0) {
      const rest = tally - this.unit[rank]!;
      if (length >= SHORTEST_MELD && this.canSplit(rest)) return true;
      if (this.canGrowRun(rest, rank + step, step, length + 1)) return true;
    }
    return (
      this.count(tally, STAR) > 0 && this.canGrowRun(tally - this.unit[STAR]!, rank + step, step, length + 1)
    );
  }
}
