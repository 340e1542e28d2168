import './fates.css';
import type { JSX } from 'preact';
import { leagueWords } from '../../locales/en/league.ts';
import type { Fate } from './file-pasted.ts';

/** Says how many games or links met each fate. */
export function Fates({ fates }: { readonly fates: readonly Fate[] }): JSX.Element {
  const words = leagueWords.value.fates;
  const kinds = (Object.keys(words) as Fate[]).filter((kind) => fates.includes(kind));
  return (
    <div class="link-fates" role="status">
      {kinds.map((kind) => (
        <p key={kind} data-fate={kind}>
          {words[kind](fates.filter((each) => each === kind).length)}
        </p>
      ))}
    </div>
  );
}
