import type { ComponentType } from 'preact';
import type { BriefResult } from '../../daily/result-index.ts';
import type { AnyPlay, GameRecord, Summary } from '../../games/types.ts';
import type { Replayed } from '../../store/backup/check.ts';

/** How scores are laid out on a chart. */
export interface ScoreScale {
  /** From the top down, evenly spaced. */
  readonly ticks: readonly number[];
  /** How far down the chart a score lies, from 0 to 1. */
  depth(score: number): number;
}

/** All that Home, the archive, the statistics and sharing need in order to show one game. */
export interface GameUi<Ending extends Summary = Summary> {
  readonly icon: string;
  readonly Picture: ComponentType;
  /** The colour behind its picture. */
  readonly hue: string;
  readonly scale: ScoreScale;
  /** Whether it is won or lost, so that wins are worth counting. */
  readonly countsWins: boolean;
  /** Where to play it outside the daily deal. */
  practice(freshId: string): { readonly label: string; readonly route: string };
  /** A day's result in a word or two. */
  briefText(result: BriefResult): string;
  /** How a game ended, in a few words. */
  outcomeText(summary: Ending): string;
  /** Replays a save of this game in the worker, which may also answer an illegal one by throwing. */
  summarise(play: AnyPlay): Promise<Replayed>;
  /** In a game against a bot, whether the record's bot played otherwise than this release's does. */
  hadOtherOpponent?(record: GameRecord): Promise<boolean>;
}
