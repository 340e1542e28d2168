import { scoreOf } from '../board/game.ts';
import { goldOf } from '../board/meld.ts';
import { type BoardState, meldsLeft, shiftsLeft } from '../board/state.ts';
import type { Move } from '../board/types.ts';
import { type Arrow, arrowsFor } from './arrows.ts';
import { type FoundMeld, type MeldFinder, rummyFinder } from './finder.ts';
import { greedyMoves } from './greedy.ts';
import { harvestOf, totalScore } from './harvest.ts';
import { movesOf, type SearchNode, startNode, withBank, withShift } from './node.ts';
import { replayedToEnd } from './replay.ts';
import { type Search, stage } from './search.ts';
import { byCode } from './tile-codes.ts';

interface GameSoFar {
  readonly node: SearchNode;
  /** What its banked melds scored. */
  readonly score: number;
  /** What the search makes of those melds, with the prices below. */
  readonly worth: number;
}

interface Candidate extends GameSoFar {
  /** The melds that it would bank if it shifted no more. */
  readonly harvest: readonly FoundMeld[];
  readonly value: number;
}

/** One beam from the first shift to the last. */
export interface Pass {
  /** How much the four weights below count. At 0 a position is ranked by its score alone. */
  readonly foresight: number;
  /** Of the meld finder, shared evenly between the shifts. */
  readonly steps: number;
}

/** Foresight mostly pays, but now and then it leads the whole beam past a plain good line. */
const PASSES: readonly Pass[] = [
  { foresight: 1, steps: 6_000_000 },
  { foresight: 0, steps: 3_000_000 },
];

/** A short budget would otherwise spend its steps on positions that have no hope. */
const WIDTH = 150;

// These four look to the future, so each fades from its full size at the first shift to nothing at the last.

/** A meld of so many points counts double: large melds are the ones that go on growing. */
const DOUBLE_WORTH_SCORE = 4000;
/** In points, for each unit of a banked gold tile's factor, which no better meld can then use. */
const GOLD_PRICE = 60;
/** Times the root of the scores of all melds on show, overlapping or not: a board rich in them has more near. */
const RICHNESS_WORTH = 8;
/** A meld of fewer points is not worth locking its squares for. */
const LEAST_BANKED = 400;

/** A shift that breaks two melds of this score does not make up for them. */
const PRECIOUS_SCORE = 200;
const MOST_PRECIOUS_BROKEN = 1;

const GOLD_PRICES = byCode((tile) => (goldOf(tile) > 1 ? goldOf(tile) * GOLD_PRICE : 0));

/** The best game that the solver can find on a short budget. */
export function* twistLine(start: BoardState, passes = PASSES): Search<Move[]> {
  const lines = [greedyMoves(start, shiftsLeft(start))];
  for (const [index, pass] of passes.entries()) {
    lines.push(...(yield* stage(beamLines(start, pass), index / passes.length, (index + 1) / passes.length)));
  }
  const scores = lines.map((moves) => scoreOf(replayedToEnd(start, moves).state));
  return lines[scores.indexOf(Math.max(...scores))]!;
}

/** A beam with one layer for each shift. It gives the highest-scoring line of each layer. */
function* beamLines(start: BoardState, { foresight, steps }: Pass): Search<Move[][]> {
  const finder = rummyFinder(start);
  const arrows = arrowsFor(start.rules);
  const shifts = shiftsLeft(start);
  const lines: Move[][] = [];
  let parents: Candidate[] = [];

  for (let spent = 0; spent <= shifts; spent++) {
    const layer = new Layer(finder, meldsLeft(start), foresight * (1 - spent / Math.max(1, shifts)));
    const lastStep = finder.steps + steps / shifts;
    if (spent === 0) layer.offer({ node: startNode(start.board, finder), score: 0, worth: 0 });
    for (const parent of parents) {
      if (finder.steps > lastStep) break;
      for (const arrow of arrows) if (finder.steps <= lastStep) layer.offerShift(parent, arrow);
      yield (spent - 1) / shifts;
    }

    const highest = layer.highestScoring();
    if (!highest) break;
    lines.push(movesOf(highest.harvest.reduce(withBank, highest.node).moveChain));
    parents = layer.mostPromising();
  }
  return lines;
}

/** The positions that have spent the same number of shifts. */
class Layer {
  /** Positions that would score the same are mostly the same melds reached twice, so only one is kept. */
  private readonly byScore = new Map<number, Candidate>();
  /** Those with no meld at all have nothing in common, and are all there is to go on until one is found. */
  private readonly meldless: Candidate[] = [];
  private readonly finder: MeldFinder;
  private readonly mostMelds: number;
  /** The share of the shifts that is still to spend, times the pass's foresight. */
  private readonly future: number;

  constructor(finder: MeldFinder, mostMelds: number, future: number) {
    this.finder = finder;
    this.mostMelds = mostMelds;
    this.future = future;
  }

  /** A meld can wait until a shift is about to break it, so that is the only time that banking is tried. */
  offerShift(parent: Candidate, arrow: Arrow): void {
    const broken = parent.harvest.filter(({ lines }) => lines & arrow.lineBit);
    const precious = broken.filter(({ score }) => score >= PRECIOUS_SCORE);
    if (precious.length <= MOST_PRECIOUS_BROKEN) this.offerShifted(parent, arrow);

    const saved = broken.filter(({ score }) => score >= LEAST_BANKED * this.future);
    if (saved.length === 0 || parent.node.banked + saved.length === this.mostMelds) return;
    this.offerShifted(
      saved.reduce<GameSoFar>((position, meld) => this.banked(position, meld), parent),
      arrow,
    );
  }

  offer({ node, score, worth }: GameSoFar): void {
    const harvest = harvestOf(node.melds, this.mostMelds - node.banked);
    let value = worth + this.future * RICHNESS_WORTH * Math.sqrt(totalScore(node.melds));
    for (const meld of harvest) value += this.worthOf(meld);
    const finalScore = score + totalScore(harvest);
    if (finalScore === 0) this.meldless.push({ node, score, worth, harvest, value });
    if (value <= (this.byScore.get(finalScore)?.value ?? -Infinity)) return;
    this.byScore.set(finalScore, { node, score, worth, harvest, value });
  }

  highestScoring(): Candidate | undefined {
    return this.byScore.get(Math.max(...this.byScore.keys()));
  }

  /** Best first. */
  mostPromising(): Candidate[] {
    const hasNoMeld = this.byScore.size === 1 && this.byScore.has(0);
    if (hasNoMeld) return this.meldless.slice(0, WIDTH);
    return [...this.byScore.values()].sort((a, b) => b.value - a.value).slice(0, WIDTH);
  }

  private offerShifted({ node, score, worth }: GameSoFar, arrow: Arrow): void {
    const shifted = withShift(node, arrow, this.finder);
    if (shifted) this.offer({ node: shifted, score, worth });
  }

  private banked({ node, score, worth }: GameSoFar, meld: FoundMeld): GameSoFar {
    const goldPrice = meld.path.reduce((total, square) => total + GOLD_PRICES[node.codes[square]!]!, 0);
    return {
      node: withBank(node, meld),
      score: score + meld.score,
      worth: worth + this.worthOf(meld) - this.future * goldPrice,
    };
  }

  private worthOf({ score }: FoundMeld): number {
    return score * (1 + (this.future * score) / DOUBLE_WORTH_SCORE);
  }
}
