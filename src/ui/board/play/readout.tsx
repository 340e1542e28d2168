import './readout.css';
import type { ComponentChildren, JSX } from 'preact';
import type { TraceCheck } from '../../../engine/board/types.ts';
import { Icon } from '../../kit/controls/button.tsx';
import { CHECK, CLOSE } from '../../kit/icons/basic.ts';
import { boardWords } from '../../locales/en/board.ts';
import { number } from '../../locales/language.ts';
import type { PlayProps } from './props.ts';
import { WorkingLine } from './working.tsx';

interface ReadoutProps extends PlayProps {
  /** What to show when there is no trace and no message. */
  readonly children?: ComponentChildren;
}

/** Stands for the worker's answer until that arrives. */
const JUST_BEGUN: TraceCheck = { meld: null, refusal: 'too-short' };

/** Under the board: what the trace is worth, why it was refused, or what the last one did. */
export function Readout({ controller, children }: ReadoutProps): JSX.Element {
  const { scene, presentation } = controller;
  const view = scene.view.value;
  const latest = controller.message.value;
  const isTracing = scene.trace.value.length > 0;
  const warning = presentation.sayWarning?.(view);
  const refused = latest && 'refusal' in latest && latest;

  function mostPressing(): ComponentChildren {
    if (isTracing) return <BankButton controller={controller} />;
    if (warning) return <p class="note refusal">{warning}</p>;
    if (!latest) return children;
    if ('meld' in latest) return <presentation.Banked key={latest} meld={latest.meld} view={view} />;
    return 'content' in latest && <div class="note">{latest.content}</div>;
  }

  return (
    <div class="readout">
      {mostPressing()}
      {refused && (
        <p
          key={latest}
          class={isTracing ? 'note refusal above' : 'note refusal'}
          data-refusal={refused.refusal}
        >
          <Icon path={CLOSE} />
          {presentation.sayRefusal(refused.refusal, view, refused.path)}
        </p>
      )}
    </div>
  );
}

function BankButton({ controller: { scene, traceCheck, tracer, presentation } }: PlayProps): JSX.Element {
  const words = boardWords.value;
  const view = scene.view.value;
  const check = traceCheck.value ?? JUST_BEGUN;
  const { refusal } = check;
  const scored = presentation.showsWorth(view) && check.meld;
  const look = scene.traceLook.value;
  if (look === 'fading') return <p class="note">{words.letGoToCancel}</p>;
  return (
    <button
      type="button"
      class={look === 'ready' ? 'button primary scoring' : 'button scoring'}
      onClick={tracer.bank}
    >
      {scored && !refusal ? (
        <WorkingLine working={scored} />
      ) : (
        <small>
          {refusal ? presentation.sayRefusal(refusal, view) : presentation.sayProspect(check, view)}
        </small>
      )}
      <span class="worth">
        {scored && <strong>{number(scored.score)}</strong>}
        <small>
          <Icon path={CHECK} />
          {words.bank}
        </small>
      </span>
    </button>
  );
}
