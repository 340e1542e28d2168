import type { JSX } from 'preact';
import { dailyRecord } from '../../../engine/table/notation.ts';
import type { GameRecord } from '../../../games/types.ts';
import { Button } from '../../kit/controls/button.tsx';
import { CLOSE } from '../../kit/icons/basic.ts';
import { lazy } from '../../kit/loading/lazy.tsx';
import { Page } from '../../kit/page/page.tsx';
import { linkWords } from '../../locales/en/link.ts';
import { shellWords } from '../../locales/en/shell.ts';

const BoardReplay = lazy(() => import('../../board/review/replay.tsx'));
const TableReplay = lazy(() => import('../../table/result/replay.tsx'));

interface WatchProps {
  readonly record: GameRecord;
  readonly onClose: () => void;
}

export function Watch({ record: { game, id, tight, moves }, onClose }: WatchProps): JSX.Element {
  const { title } = linkWords.value;
  if (game !== 'table')
    return <BoardReplay record={{ mode: game, id, tight, moves }} title={title} onClose={onClose} />;
  return (
    <Page
      title={title}
      actions={<Button bare icon={CLOSE} label={shellWords.value.close} onClick={onClose} />}
    >
      <section class="panel">
        <TableReplay record={dailyRecord(id, moves)} />
      </section>
    </Page>
  );
}
