import './top.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { twistOf } from '../../../engine/twist/notation.ts';
import { GameRoute } from '../../games/game-route.tsx';
import { lazy } from '../../kit/loading/lazy.tsx';
import type { ScreenProps } from '../../kit/page/navigation.ts';
import Count from '../count/count.tsx';
import { BoardGame } from '../game/game.tsx';
import { LazyMeldList } from '../game/lazy-parts.tsx';
import { Top } from '../game/top.tsx';
import MedalBar from '../medals/medal-bar.tsx';
import { BoardInPlay } from '../play/play.tsx';
import type { GameProps, PlayProps } from '../play/props.ts';
import { RummyStanding } from '../rummy/standing.tsx';
import { OpeningCard } from './opening-card.tsx';
import { promptFor } from './prompt.ts';
import { RuleButton, RuleDialog } from './rule-dialog.tsx';
import { setUpTwist } from './set-up.tsx';
import { Tally } from './tally.tsx';

const TwistResult = lazy(() => import('./result.tsx'));

export default function TwistScreen({ path }: ScreenProps): JSX.Element {
  return (
    <GameRoute game="twist" path={path}>
      {(slot) => <BoardGame mode="twist" slot={slot} Play={Twist} Result={TwistResult} />}
    </GameRoute>
  );
}

function Twist(game: GameProps): JSX.Element {
  const { controller, slot } = game;
  useMemo(() => setUpTwist(controller), [controller]);
  const twist = useMemo(() => twistOf(slot.id), [slot.id]);
  const [isRuleOpen, setRuleOpen] = useState(false);
  const openRule = (): void => setRuleOpen(true);
  return (
    <>
      <BoardInPlay
        controller={controller}
        top={
          <Top {...game} picture={<RuleButton twist={twist} onClick={openRule} />}>
            <RummyStanding controller={controller} />
          </Top>
        }
        strip={
          <>
            <div class="medal-band">
              <MedalBar controller={controller} />
            </div>
            <OpeningCard controller={controller} twist={twist} onOpen={openRule} />
          </>
        }
        overlay={<Count controller={controller} />}
        aside={<LazyMeldList controller={controller} />}
        option={<Tally controller={controller} />}
        idle={<Prompt controller={controller} />}
      />
      {isRuleOpen && <RuleDialog controller={controller} twist={twist} onClose={() => setRuleOpen(false)} />}
    </>
  );
}

function Prompt({ controller }: PlayProps): JSX.Element {
  return <p class="note muted">{promptFor(controller.turn.value.view)}</p>;
}
