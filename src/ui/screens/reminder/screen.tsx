import '../../kit/controls/text-box.css';
import type { JSX } from 'preact';
import { today } from '../../../daily/calendar.ts';
import { reminderFile } from '../../../daily/reminder.ts';
import { changeSettings, settings } from '../../../store/settings.ts';
import { Button } from '../../kit/controls/button.tsx';
import { BELL, CALENDAR } from '../../kit/icons/pages.ts';
import { download } from '../../kit/page/download.ts';
import { Emblem } from '../../kit/page/emblem.tsx';
import { Page } from '../../kit/page/page.tsx';
import { homeWords } from '../../locales/en/home.ts';
import { installWords } from '../../locales/en/install.ts';
import { appAddress } from '../../sharing/text.ts';

/** A calendar does the reminding, because push notifications would need a server. */
export default function ReminderScreen(): JSX.Element {
  const words = installWords.value;
  const time = settings.value.reminderTime;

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
        <Emblem icon={BELL} />
        <label class="stack">
          {words.remindAt}
          <input
            class="text-box"
            type="time"
            value={time}
            onInput={(event) => changeSettings({ reminderTime: event.currentTarget.value })}
          />
        </label>
        <Button
          primary
          icon={CALENDAR}
          label={words.addToCalendar}
          disabled={!time}
          onClick={addToCalendar}
        />
        <p class="muted">{words.openTheFile}</p>
      </section>
    </Page>
  );
}
