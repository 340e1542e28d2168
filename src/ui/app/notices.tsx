import './notices.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { requestPersistence } from '../../pwa/persist.ts';
import { applyUpdate } from '../../pwa/updates.ts';
import { hasSaved } from '../../store/database.ts';
import { Button } from '../kit/controls/button.tsx';
import { announce } from '../kit/feedback/announce.tsx';
import { CLOSE, RESTART } from '../kit/icons/basic.ts';
import { BOX, CALENDAR } from '../kit/icons/pages.ts';
import { whenPlayerPauses } from '../kit/page/pause.ts';
import { homeWords } from '../locales/en/home.ts';
import { noticeWords } from '../locales/en/notices.ts';
import { shellWords } from '../locales/en/shell.ts';
import { dismiss, isWarning, type Notice, news } from './news.ts';

/** A strip under the screen. It takes room from the screen, so it comes and goes only between moves. */
export default function Notices(): JSX.Element | null {
  const [shown, setShown] = useState<Notice>();
  const latest = news.value;
  const isWorthKeeping = hasSaved.value;

  useEffect(
    () =>
      whenPlayerPauses(() => {
        setShown(latest);
        if (latest) announce(noticeWords.value[latest]);
      }),
    [latest],
  );
  // Firefox asks the player, which must not happen in mid-move either.
  useEffect(() => (isWorthKeeping ? whenPlayerPauses(requestPersistence) : undefined), [isWorthKeeping]);

  if (!shown) return null;
  const close = (): void => {
    dismiss(shown);
    setShown(undefined);
  };
  return (
    <aside class={`notice ${isWarning(shown) ? 'warning' : ''}`}>
      <p>{noticeWords.value[shown]}</p>
      <Remedy notice={shown} onTaken={isWarning(shown) ? undefined : close} />
      {!isWarning(shown) && <Button bare icon={CLOSE} label={shellWords.value.close} onClick={close} />}
    </aside>
  );
}

function Remedy({
  notice,
  onTaken,
}: {
  readonly notice: Notice;
  readonly onTaken?: () => void;
}): JSX.Element {
  if (notice === 'update')
    return <Button primary icon={RESTART} label={noticeWords.value.applyUpdate} onClick={applyUpdate} />;
  if (notice === 'newDay')
    return (
      <Button primary icon={CALENDAR} label={shellWords.value.todaysGames} href="#/" onClick={onTaken} />
    );
  return <Button icon={BOX} label={homeWords.value.backup} href="#/backup" onClick={onTaken} />;
}
