import type { ComponentType, JSX } from 'preact';
import type { Mode } from '../../../engine/board/types.ts';
import { AGAINST_A_BOT, dailyRecordOf } from '../../../games/table-play.ts';
import type { GameName, GameRecord } from '../../../games/types.ts';
import { Button } from '../../kit/controls/button.tsx';
import { CLOSE } from '../../kit/icons/basic.ts';
import { lazy } from '../../kit/loading/lazy.tsx';
import { Page } from '../../kit/page/page.tsx';
import { linkWords } from '../../locales/en/link.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { tableResultWords } from '../../locales/en/table-result.ts';

const BoardReplay = lazy(() => import('../../board/review/replay.tsx'));
const TableReplay = lazy(() => import('../../table/result/replay.tsx'));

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

function WatchTable({ record, name, onClose }: WatchProps): JSX.Element {
  const seats = AGAINST_A_BOT.with(0, { name: name || tableResultWords.value.friend, level: null });
  return (
    <Page
      title={linkWords.value.title}
      actions={<Button bare icon={CLOSE} label={shellWords.value.close} onClick={onClose} />}
    >
      <section class="panel">
        <TableReplay record={dailyRecordOf(record)} seats={seats} you={null} />
      </section>
    </Page>
  );
}

const REPLAYS: Readonly<Record<GameName, ComponentType<WatchProps>>> = {
  mini: watchBoard('mini'),
  rummy: watchBoard('rummy'),
  twist: watchBoard('twist'),
  maze: watchBoard('maze'),
  table: WatchTable,
};

export function Watch(props: WatchProps): JSX.Element {
  const Replay = REPLAYS[props.record.game];
  return <Replay {...props} />;
}
