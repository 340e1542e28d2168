import './day-dialog.css';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { dayNumber, today } from '../../daily/calendar.ts';
import { overallStreak } from '../../daily/streaks.ts';
import { fitsInLink } from '../../games/link/write.ts';
import type { Day, Result } from '../../games/types.ts';
import { keepOwnSender } from '../../store/league/sender.ts';
import { readResultIndex } from '../../store/result-index.ts';
import { Button } from '../kit/controls/button.tsx';
import { Dialog } from '../kit/controls/dialog.tsx';
import { Fault } from '../kit/controls/fault.tsx';
import { DOWNLOAD, PICTURE } from '../kit/icons/pages.ts';
import { useLoaded } from '../kit/loading/use-loaded.ts';
import { download } from '../kit/page/download.ts';
import { shareWords } from '../locales/en/share.ts';
import { drawDay } from './day-picture.ts';
import { NicknameField } from './nickname-field.tsx';
import { offerToSheet, ShareTextButton } from './share-text-button.tsx';
import { dayText, resultLines } from './text.ts';
import { useOwnSender } from './use-sender.ts';

interface DayDialogProps {
  readonly day: Day;
  readonly results: readonly Result[];
  readonly onClose: () => void;
}

async function pictureFile(day: Day, results: readonly Result[], nickname: string): Promise<File> {
  const streak = day === today() ? overallStreak(await readResultIndex(), dayNumber(day)).current : 0;
  const picture = await drawDay({ day, results, nickname, streak });
  return new File([picture], `shiftrummy-${day}.png`, { type: picture.type });
}

export default function DayDialog({ day, results, onClose }: DayDialogProps): JSX.Element {
  const words = shareWords.value;
  const sender = useOwnSender();
  const text = sender && dayText(day, results, sender);
  const picture = useLoaded(
    async () => sender && pictureFile(day, results, sender.nickname).catch(() => 'failed' as const),
    [day, results, sender],
  );
  const file = picture === 'failed' ? undefined : picture;
  return (
    <Dialog title={words.shareDay} onClose={onClose}>
      <div class="day-sharing">
        {picture === 'failed' ? (
          <Fault>{words.pictureFailed}</Fault>
        ) : (
          <Preview file={file} description={results.map(resultLines).join('\n')} />
        )}
        <div class="stack">
          <NicknameField />
          <ShareTextButton label={words.shareLink} text={text} />
          {picture !== 'failed' && <PictureButton file={file} text={text} />}
          {!results.every(fitsInLink) && <small class="muted">{words.leftOutOfLink}</small>}
        </div>
      </div>
    </Dialog>
  );
}

interface PictureProps {
  readonly file: File | undefined;
}

function Preview({ file, description }: PictureProps & { readonly description: string }): JSX.Element {
  const address = useMemo(() => file && URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address ?? ''), [address]);
  return address ? <img class="day-picture" src={address} alt={description} /> : <div class="day-picture" />;
}

const canShareFiles = (): boolean =>
  navigator.canShare?.({ files: [new File([], 'picture.png', { type: 'image/png' })] }) ?? false;

/** The text goes with the picture, though some apps then keep only the picture. */
function PictureButton({
  file,
  text = '',
}: PictureProps & { readonly text: string | undefined }): JSX.Element {
  const words = shareWords.value;
  const hasSheet = canShareFiles();

  async function handOver(): Promise<void> {
    if (!file) return;
    if (hasSheet) void keepOwnSender();
    const isShared = hasSheet && (await offerToSheet({ files: [file], text }));
    if (!isShared) download(file.name, file.type, file);
  }

  return (
    <Button
      icon={hasSheet ? PICTURE : DOWNLOAD}
      label={hasSheet ? words.sharePicture : words.savePicture}
      disabled={!file}
      onClick={handOver}
    />
  );
}
