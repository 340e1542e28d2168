import type { TableView } from '../../../../engine/table/types.ts';
import type { Asked, Coaching } from '../../session/match.ts';
import { coachEngine, dueOf, momentOf } from '../../session/position.ts';
import type { OwnHand } from './own-hand.ts';

interface CoachedSeat {
  enqueue(job: () => Promise<unknown>): Promise<void>;
  view(): TableView;
  hand(): OwnHand;
  keepHand(hand: OwnHand): Promise<void>;
}

/** The coach runs on the player's own device, so nobody else learns what was asked. */
export function createCoaching({ enqueue, view, hand, keepHand }: CoachedSeat): Coaching {
  return {
    get adviceTaken() {
      return hand().advised.length;
    },
    async advise() {
      let asked: Asked | undefined;
      await enqueue(async () => {
        if (!dueOf(view())) return;
        asked = { advice: await coachEngine.advise(view()), moment: momentOf(view()) };
        await keepHand({ ...hand(), advised: [...new Set([...hand().advised, asked.moment])] });
      });
      return asked;
    },
  };
}
