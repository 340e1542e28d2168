import type { ComponentType } from 'preact';
import type { BriefResult } from '../../daily/result-index.ts';
import type { AnyPlay, Award, GameName, GameRecord, Summary } from '../../games/types.ts';
import type { Replayed } from '../../store/backup/check.ts';

/** How scores are laid out on a chart. */
export interface ScoreScale {
  /** From the top down, evenly spaced. */
  readonly ticks: readonly number[];
  /** How far down the chart a score lies, from 0 to 1. */
  depth(score: number): number;
}

export interface ChartText {
  readonly title: string;
  /** What a screen reader hears in place of the chart. */
  describe(lowest: number, highest: number): string;
  readonly note?: string;
}

/** A number among a game's statistics. */
export type Figure = readonly [name: string, value: number];

/** How the player did against a friend. */
export type Comparison = 'ahead' | 'level' | 'behind' | 'otherRules' | 'friendStopped' | 'youStopped';

/** All that Home, the archive, the statistics and sharing need in order to show one game. */
export interface GameUi<Ending extends Summary = Summary> {
  readonly icon: string;
  /** Of the deal with this id. It gives nothing of the deal away. */
  readonly Picture: ComponentType<{ readonly id: string }>;
  /** The colour behind its picture. */
  readonly hue: string;
  /** The game whose rules it varies, beside which it is shown. */
  readonly varies?: GameName;
  /** In a game whose deals are of several kinds, the name of this one's: “Rocks”, “4 × 4 · Par 2”. */
  kindText?(id: string): string;
  /** From Monday to Sunday, what a practice id starts with in order to be of that day's kind. */
  readonly weekdayKinds?: readonly string[];
  /** Where to play it outside the daily deal. */
  practiceRoute(freshId: string): string;
  /** A day's result in a word or two. */
  briefText(result: BriefResult): string;
  /** How a game ended, in a few words. */
  outcomeText(ending: Ending & Award): string;
  /** What there is to beat in a friend's game, or how the player did against it. */
  challengeText(friends: Ending, comparison?: Comparison): string;
  /** Its own statistics, beside the streaks that every game has. */
  figures(results: readonly BriefResult[]): Figure[];
  /** What its chart shows of a result, if anything. */
  charted(result: BriefResult): number | undefined;
  readonly scale: ScoreScale;
  chartText(): ChartText;
  /** Replays a save of this game in the worker, which may also answer an illegal one by throwing. */
  summarise(play: AnyPlay): Promise<Replayed>;
  /** In a game against a bot, whether the record's bot played otherwise than this release's does. */
  hadOtherOpponent?(record: GameRecord): Promise<boolean>;
}
