import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../kit/controls/button.tsx';
import { CHECK, CLOSE } from '../../kit/icons/basic.ts';
import { lazy } from '../../kit/loading/lazy.tsx';
import { boardWords } from '../../locales/en/board.ts';
import { number } from '../../locales/language.ts';
import type { Controller } from './controller.ts';
import { sayRefusal } from './speech.ts';
import { WorkingLine } from './working.tsx';

const CountUp = lazy(() => import('./count-up.tsx'), { optional: true });

interface ReadoutProps {
  readonly controller: Controller;
  /** What to show when there is no trace and no news. */
  readonly children?: ComponentChildren;
}

/** Under the board: what the trace is worth, why it was refused, or what the last one scored. */
export function Readout({ controller, children }: ReadoutProps): JSX.Element {
  const { scene, news } = controller;
  const latest = news.value;
  const isTracing = scene.trace.value.length > 0;
  const lostKey = scene.view.value.maze?.lostKey ?? null;
  const refusal = latest && 'refusal' in latest ? latest.refusal : null;

  return (
    <div class="readout">
      {isTracing ? (
        <BankButton controller={controller} />
      ) : lostKey !== null ? (
        <p class="note refusal">{boardWords.value.lostKey(lostKey + 1)}</p>
      ) : latest && 'meld' in latest ? (
        <CountUp key={latest} meld={latest.meld} />
      ) : latest && 'content' in latest ? (
        <div class="note">{latest.content}</div>
      ) : (
        !refusal && children
      )}
      {refusal && (
        <p key={latest} class={isTracing ? 'note refusal above' : 'note refusal'} data-refusal={refusal}>
          <Icon path={CLOSE} />
          {sayRefusal(refusal, scene.view.value)}
        </p>
      )}
    </div>
  );
}

function BankButton({ controller: { scene, verdict, tracer } }: ReadoutProps): JSX.Element {
  const words = boardWords.value;
  const { meld, refusal } = verdict.value ?? {};
  const look = scene.traceLook.value;
  if (look === 'fading') return <p class="note">{words.letGoToCancel}</p>;
  return (
    <button
      type="button"
      class={look === 'ready' ? 'button primary tally' : 'button tally'}
      onClick={tracer.bank}
    >
      {meld && refusal !== 'not-the-key' && refusal !== 'too-many-stand-ins' ? (
        <WorkingLine working={meld} />
      ) : (
        <small>{sayRefusal(refusal ?? 'too-short', scene.view.value)}</small>
      )}
      <span class="worth">
        {meld && <strong>{number(meld.score)}</strong>}
        <small>
          <Icon path={CHECK} />
          {words.bank}
        </small>
      </span>
    </button>
  );
}
