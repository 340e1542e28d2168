import type { JSX } from 'preact';
import type { Result } from '../../../games/types.ts';
import { MedalBadge } from '../../kit/controls/medal.tsx';
import { leagueWords } from '../../locales/en/league.ts';
import { listed } from '../../locales/listed.ts';
import { resultText } from '../../sharing/text.ts';

/** How the player did on the deal that a friend has sent. */
export function OwnResult({ result }: { readonly result: Result }): JSX.Element {
  return (
    <p class="own-result">
      {listed(leagueWords.value.you, resultText(result))}
      {result.medal && <MedalBadge medal={result.medal} />}
    </p>
  );
}
