import type * as v from 'valibot';
import type { SeatedPlayer } from './table-play.ts';
import type { AnyPlay, GameName, GameRecord, Result, Slot, SummaryOf } from './types.ts';

/** One way to play a game, such as Rummy under Tight. */
export interface Variant extends Pick<GameRecord, 'tight' | 'club'> {
  /** What a link calls it. */
  readonly name: string;
}

/** All that saves, streaks, statistics, backups and links need to know of one game. */
export interface GameEntry<Name extends GameName = GameName> {
  readonly resultSchema: v.GenericSchema<Result<SummaryOf<Name>>>;
  /** What a save in this slot must hold. Whether its moves are legal is for the engine to say. */
  playSchema(slot: Slot): v.GenericSchema<unknown, AnyPlay>;
  /** The save that a link or a result stands for, or `null` if its deal cannot be known from the id. */
  playOf(record: GameRecord): AnyPlay | null;
  /** What was chosen before the first move. Saves that differ in it are different games, whatever their moves. */
  setupOf(play: AnyPlay): object;
  /** Whether its practice games are matches, whose players are chosen first. */
  readonly hasMatches: boolean;
  /** Who plays. Nobody is seated at a game for one. */
  seatsOf(play: AnyPlay): readonly SeatedPlayer[];
  readonly variants: readonly Variant[];
  /** If so, a day's game that has no save yet starts under the rules chosen in the settings. */
  readonly hasRulesSetting?: true;
  readonly betterScore: 'higher' | 'lower';
  /** The streak rule: whether a game that ended so was really played. */
  wasPlayedOut(summary: SummaryOf<Name>): boolean;
  isWon(summary: SummaryOf<Name>): boolean;
  /** The shape of a game as emoji, which give away no card, square or shift. */
  emoji(summary: SummaryOf<Name>): readonly string[];
  /** In a game that counts them so, the shifts that each of those emoji took. */
  shiftsByMark?(moves: readonly string[]): readonly number[];
}
