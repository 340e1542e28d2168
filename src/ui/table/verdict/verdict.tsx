import './verdict.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Verdict } from '../../../engine/bots/types.ts';
import type { FinishedDeal } from '../../../engine/table/types.ts';
import { MEDALS } from '../../../games/types.ts';
import { search } from '../../../worker/search-client.ts';
import { MedalBadge } from '../../kit/controls/medal.tsx';
import { announce } from '../../kit/feedback/announce.tsx';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { medalWords } from '../../locales/en/medals.ts';
import { verdictWords } from '../../locales/en/verdict.ts';
import { percent } from '../../locales/percent.ts';
import { WorstSlipRow } from './worst-slip.tsx';

interface VerdictProps {
  readonly deals: readonly FinishedDeal[];
  readonly seat: number;
  readonly onVerdict: ((verdict: Verdict) => void) | undefined;
  readonly onShowSlip: (deal: FinishedDeal, frame: number) => void;
}

/** The coach's word on one seat's play: its medal, its accuracy and its worst slip. */
export function VerdictPanel({ deals, seat, onVerdict, onShowSlip }: VerdictProps): JSX.Element {
  const words = verdictWords.value;
  const verdict = useLoaded(() => search('coach', 'verdict', [deals, seat]), [deals, seat]);
  useEffect(() => {
    if (!verdict) return;
    announce(`${medalName(verdict)}. ${words.accuracy} ${percent(verdict.accuracy)}`);
    onVerdict?.(verdict);
  }, [verdict]);

  if (verdict === null)
    return (
      <p class="notes" role="status">
        {words.noDecision}
      </p>
    );
  if (!verdict) {
    return (
      <p class="verdict pending muted" role="status">
        {words.judging}
      </p>
    );
  }
  const { worst, forfeit } = verdict;
  return (
    <div class="verdict">
      <Award verdict={verdict} />
      {worst ? (
        <WorstSlipRow
          slip={worst}
          onShow={() => onShowSlip(deals[worst.deal] as FinishedDeal, worst.frame)}
        />
      ) : (
        <p class="no-slip">{forfeit === 'drop' ? words.fairDrop : words.noSlip}</p>
      )}
    </div>
  );
}

const medalName = ({ medal }: Verdict): string =>
  medal ? medalWords.value[medal] : verdictWords.value.noMedal;

/** Why there is no medal, or else what the next one takes. */
function remarkOn({ accuracy, forfeit, targets }: Verdict): string {
  const words = verdictWords.value;
  if (forfeit) return words.forfeits[forfeit];
  const next = MEDALS.find((medal) => targets[medal] > accuracy);
  return next ? words.next[next](percent(targets[next])) : words.asTheCoach;
}

function Award({ verdict }: { readonly verdict: Verdict }): JSX.Element {
  const { medal, accuracy } = verdict;
  return (
    <div class="table-award">
      {medal && (
        <span class="badge" aria-hidden="true">
          <MedalBadge medal={medal} />
        </span>
      )}
      <p data-medal={medal ?? 'none'}>
        <strong>{medalName(verdict)}</strong> <small class="muted">{remarkOn(verdict)}</small>
      </p>
      <p class="accuracy">
        <b>{percent(accuracy)}</b> <small class="muted">{verdictWords.value.accuracy}</small>
      </p>
    </div>
  );
}
