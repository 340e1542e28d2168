import type { JSX } from 'preact';
import { isDay, slotFor } from '../../../daily/calendar.ts';
import { readLink } from '../../../games/link/read.ts';
import type { LinkFault } from '../../../games/link/types.ts';
import type { GameRecord } from '../../../games/types.ts';
import { readResult } from '../../../store/results.ts';
import { NotYetPage } from '../../games/not-yet.tsx';
import { judgeRecord } from '../../games/referee.ts';
import { GAME_UI } from '../../games/registry.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { hash, type ScreenProps } from '../../kit/page/navigation.ts';
import { Invitation, type SharedGame } from './invitation.tsx';
import { PastePage } from './paste.tsx';
import { useWatching } from './use-watching.ts';
import { Watch } from './watch.tsx';

async function openLink(route: string): Promise<SharedGame | LinkFault | { readonly future: GameRecord }> {
  const link = readLink(route);
  if (typeof link === 'string') return link;
  const [shared] = link.games;
  if (!shared) return 'altered';
  const { hints: _hints, ...record } = shared;
  const { game, id } = record;
  const isFinished = (await readResult(game, id)) !== undefined;
  const slot = slotFor(game, id, isFinished);
  if (typeof slot === 'string') return { future: record };
  const summary = await judgeRecord(record);
  if (typeof summary === 'string') return 'altered';
  const hasOtherOpponent = (await GAME_UI[game].hadOtherOpponent?.(record)) ?? false;
  return { record, summary, slot, spoils: isDay(id) && !isFinished, hasOtherOpponent };
}

/** `#/s` takes a pasted link, and `#/s/…` is one. */
export default function LinkScreen({ path }: ScreenProps): JSX.Element | null {
  const watching = useWatching();
  const opened = useLoaded(() => openLink(hash.peek()), []);
  if (path.length === 0) return <PastePage />;
  if (opened === undefined) return null;
  if (typeof opened === 'string') return <PastePage fault={opened} />;
  if ('future' in opened) return <NotYetPage {...opened.future} />;
  if (watching.isOn) return <Watch record={opened.record} onClose={watching.stop} />;
  return <Invitation shared={opened} onWatch={watching.start} />;
}
