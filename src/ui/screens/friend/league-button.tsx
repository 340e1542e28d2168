import type { JSX } from 'preact';
import type { Day } from '../../../games/types.ts';
import { Button } from '../../kit/controls/button.tsx';
import { PODIUM } from '../../kit/icons/pages.ts';
import { leagueWords } from '../../locales/en/league.ts';

/** Leads to the league's table for the week of a day. */
export function LeagueButton({ day }: { readonly day: Day }): JSX.Element {
  return <Button icon={PODIUM} label={leagueWords.value.seeLeague} href={`#/league/${day}`} />;
}
