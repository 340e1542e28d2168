import type { ComponentType, JSX } from 'preact';
import type { Mode } from '../../../engine/board/types.ts';
import type { GameName, GameRecord } from '../../../games/types.ts';
import { lazy } from '../../kit/loading/lazy.tsx';
import { linkWords } from '../../locales/en/link.ts';

const BoardReplay = lazy(() => import('../../board/review/replay.tsx'));
const TableReplay = lazy(() => import('../../table/replay/friend.tsx'));

interface WatchProps {
  readonly record: GameRecord;
  /** Of the friend. Empty for none. */
  readonly name: string;
  readonly onClose: () => void;
}

const watchBoard =
  (mode: Mode) =>
  ({ record: { id, tight, moves }, onClose }: WatchProps): JSX.Element => (
    <BoardReplay record={{ mode, id, tight, moves }} title={linkWords.value.title} onClose={onClose} />
  );

const REPLAYS: Readonly<Record<GameName, ComponentType<WatchProps>>> = {
  mini: watchBoard('mini'),
  rummy: watchBoard('rummy'),
  twist: watchBoard('twist'),
  maze: watchBoard('maze'),
  table: TableReplay,
};

export function Watch(props: WatchProps): JSX.Element {
  const Replay = REPLAYS[props.record.game];
  return <Replay {...props} />;
}
