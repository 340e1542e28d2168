import './opening-card.css';
import type { JSX } from 'preact';
import type { TwistName } from '../../../engine/twist/types.ts';
import { isTutorialOnOffer, TutorialOffer } from '../../games/tutorial-offer.tsx';
import { twistWords } from '../../locales/en/twist.ts';
import type { Controller } from '../play/controller.ts';
import type { PlayProps } from '../play/props.ts';
import { EverydayRules } from './everyday-rules.tsx';
import { MedalTargets } from './medal-targets.tsx';
import { sayNothingToBank } from './prompt.ts';
import { RuleButton } from './rule-dialog.tsx';

interface OpeningCardProps extends PlayProps {
  readonly twist: TwistName;
  readonly onOpen: () => void;
}

/** Whether the controls have no work yet: no move to take back or redo, no trace to bank and no message to show. */
function areControlsIdle({ turn, scene, message }: Controller): boolean {
  const { play, canRedo } = turn.value;
  const hasBegun = play.moves.length > 0 || play.settled > 0 || canRedo;
  return !hasBegun && scene.trace.value.length === 0 && message.value === null;
}

/**
 * The twist at a glance, before the first move. A small phone has no room to spare, so it borrows that of the idle
 * controls: it hides no square, and the board does not move when it goes.
 */
export function OpeningCard({ controller, twist, onOpen }: OpeningCardProps): JSX.Element | null {
  const words = twistWords.value;
  const { play, view } = controller.turn.value;
  if (!areControlsIdle(controller)) return null;
  return (
    <section class="opening-card" aria-label={words.names[twist]}>
      <div class="rule">
        <RuleButton twist={twist} onClick={onOpen} />
        <div>
          <h2>{words.names[twist]}</h2>
          <p>
            {words.rules[twist]} {!view.canBank && <b class="slide-first">{sayNothingToBank(view.limits)}</b>}
          </p>
        </div>
        {/* Whoever knows Rummy needs no lesson. */}
        {isTutorialOnOffer('rummy') && <TutorialOffer game="twist" />}
      </div>
      <EverydayRules />
      <MedalTargets setup={play} />
    </section>
  );
}
