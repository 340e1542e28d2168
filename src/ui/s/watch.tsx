import type { JSX } from 'preact';
import type { GameRecord } from '../../daily/types.ts';
import { dailyRecord } from '../../engine/table/notation.ts';
import { linkWords } from '../locales/en/link.ts';
import { shellWords } from '../locales/en/shell.ts';
import { Button } from '../shared/button.tsx';
import { CLOSE } from '../shared/icons.ts';
import { lazy } from '../shared/lazy.tsx';
import { Page } from '../shared/page.tsx';

const BoardReplay = lazy(() => import('../review/replay.tsx'));
const TableReplay = lazy(() => import('../table/result/replay.tsx'));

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
