import './rule-dialog.css';
import type { JSX } from 'preact';
import type { TwistName } from '../../../engine/twist/types.ts';
import { TwistPicture } from '../../games/twist-picture.tsx';
import { Icon } from '../../kit/controls/button.tsx';
import { Dialog } from '../../kit/controls/dialog.tsx';
import { SHIFTS } from '../../kit/icons/basic.ts';
import { solverWords } from '../../locales/en/solver.ts';
import { twistWords } from '../../locales/en/twist.ts';
import { number } from '../../locales/language.ts';
import { targetsJob } from '../medals/targets.ts';
import type { PlayProps } from '../play/props.ts';
import { Progress } from '../search/progress.tsx';
import { EverydayRules } from './everyday-rules.tsx';
import { MedalTargets } from './medal-targets.tsx';

interface RuleButtonProps {
  readonly twist: TwistName;
  readonly onClick: () => void;
}

/** The twist's picture, as the way to its rule. */
export function RuleButton({ twist, onClick }: RuleButtonProps): JSX.Element {
  const words = twistWords.value;
  const label = words.about(words.names[twist]);
  return (
    <button type="button" class="rule-button" aria-label={label} title={label} onClick={onClick}>
      <TwistPicture twist={twist} />
    </button>
  );
}

interface RuleDialogProps extends PlayProps {
  readonly twist: TwistName;
  readonly onClose: () => void;
}

/** The twist in full: its rule, its targets, its shifts and the rules of every day. */
export function RuleDialog({ controller, twist, onClose }: RuleDialogProps): JSX.Element {
  const words = twistWords.value;
  const { play, view } = controller.turn.value;
  const { shiftBudget, unspentShiftPay } = view.limits;
  const job = targetsJob(play);
  return (
    <Dialog title={words.names[twist]} onClose={onClose}>
      <div class="twist-rule">
        <p class="rule">
          <TwistPicture twist={twist} />
          {words.rules[twist]}
        </p>
        <MedalTargets setup={play} />
        {job.state.value === 'failed' && <Progress job={job} label={solverWords.value.findingTargets} />}
        <p class="budget">
          <span aria-hidden="true">
            <Icon path={SHIFTS} />
            {number(shiftBudget)}
          </span>
          <span>
            <span class="unseen">{words.budget(shiftBudget)} </span>
            {words.eachPays(unspentShiftPay)}
          </span>
        </p>
        <EverydayRules />
      </div>
    </Dialog>
  );
}
