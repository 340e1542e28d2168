import { GAMES } from './registry.ts';
import { GAME_NAMES, type GameRecord } from './types.ts';

/** A game, and the rules that it is played by. */
export type GameRules = Pick<GameRecord, 'game' | 'tight' | 'club'>;

/** What links call these rules, such as `rummy-tight`. */
export const variantNameOf = ({ game, tight, club }: GameRules): string =>
  GAMES[game].variants.find((variant) => variant.tight === tight && variant.club === club)?.name ?? game;

export function rulesNamed(variantName: string | undefined): GameRules | undefined {
  for (const game of GAME_NAMES) {
    for (const { name, ...rules } of GAMES[game].variants) {
      if (name === variantName) return { game, ...rules };
    }
  }
  return undefined;
}
