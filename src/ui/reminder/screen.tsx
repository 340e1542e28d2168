import '../backup/backup.css';
import '../share/share.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { today } from '../../daily/calendar.ts';
import { reminderFile } from '../../daily/reminder.ts';
import { download } from '../backup/download.ts';
import { BELL, CALENDAR } from '../home/icons.ts';
import { homeWords } from '../locales/en/home.ts';
import { installWords } from '../locales/en/install.ts';
import { appAddress } from '../share/text.ts';
import { Button, Icon } from '../shared/button.tsx';
import { Page } from '../shared/page.tsx';

/** A calendar does the reminding, because push notifications would need a server. */
export default function ReminderScreen(): JSX.Element {
  const words = installWords.value;
  const [time, setTime] = useState('08:00');

  function addToCalendar(): void {
    const file = reminderFile({
      title: words.event,
      url: appAddress(),
      from: today(),
      time,
      now: new Date(),
    });
    download('shiftrummy.ics', 'text/calendar', file);
  }

  return (
    <Page title={homeWords.value.reminder}>
      <section class="panel stack">
        <span class="page-emblem">
          <Icon path={BELL} />
        </span>
        <label class="stack">
          {words.remindAt}
          <input
            class="text-box"
            type="time"
            value={time}
            onInput={(event) => setTime(event.currentTarget.value)}
          />
        </label>
        <Button
          primary
          icon={CALENDAR}
          label={words.addToCalendar}
          disabled={!time}
          onClick={addToCalendar}
        />
      </section>
    </Page>
  );
}
