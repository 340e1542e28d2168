import type { JSX } from 'preact';
import type { BoardRecord } from '../../../engine/board/types.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { createPlayback } from './playback.ts';
import { loadTimeline } from './timeline.ts';
import { Viewer } from './viewer.tsx';

interface ReplayProps {
  readonly record: BoardRecord;
  readonly title: string;
  readonly onClose: () => void;
}

/** Anyone's game, to watch and no more: it stores nothing and shows none of the solver's lines. */
export default function Replay({ record, ...page }: ReplayProps): JSX.Element {
  const playback = useLoaded(() => loadTimeline(record).then(createPlayback), []);
  return playback ? <Viewer playback={playback} {...page} /> : <main aria-busy="true" />;
}
