import type { JSX } from 'preact';
import type { GameRecord } from '../../daily/types.ts';
import { linkWords } from '../locales/en/link.ts';
import { Button } from '../shared/button.tsx';
import { UNDO } from '../shared/icons.ts';
import { Page } from '../shared/page.tsx';

interface WatchProps {
  readonly record: GameRecord;
  readonly onClose: () => void;
}

export function Watch({ record, onClose }: WatchProps): JSX.Element {
  const words = linkWords.value;
  return (
    <Page title={words.title} actions={<Button bare icon={UNDO} label={words.back} onClick={onClose} />}>
      <p class="panel" dir="ltr">
        {record.moves.join(' ')}
      </p>
    </Page>
  );
}
