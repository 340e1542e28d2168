import type { JSX } from 'preact';
import type { Filing } from '../../../store/league/filing.ts';
import { Fault } from '../../kit/controls/fault.tsx';
import { leagueWords } from '../../locales/en/league.ts';
import { Fates } from './fates.tsx';
import { LeagueButton } from './league-button.tsx';
import type { OpenedLink } from './open-link.ts';

const IN_THE_LEAGUE: readonly Filing[] = ['filed', 'known', 'second'];

/** Of one link, the others go without saying. */
const WORTH_SAYING: readonly Filing[] = ['filed', 'second', 'own', 'noSender', 'full'];

/** What the league made of a link that was opened. */
export function FilingNote({ link, filings }: OpenedLink): JSX.Element {
  if (filings === 'failed') return <Fault>{leagueWords.value.filingFailed}</Fault>;
  return (
    <div class="stack filing-note">
      <Fates fates={filings.filter((filing) => WORTH_SAYING.includes(filing))} />
      {filings.some((filing) => IN_THE_LEAGUE.includes(filing)) && <LeagueButton day={link.id} />}
    </div>
  );
}
