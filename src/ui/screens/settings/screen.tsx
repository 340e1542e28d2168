import './settings.css';
import type { ComponentChildren, JSX } from 'preact';
import { changeSettings, type Settings, settings } from '../../../store/settings.ts';
import { CardRow } from '../../kit/cards/cards.tsx';
import { Icon } from '../../kit/controls/button.tsx';
import { Switch } from '../../kit/controls/switch.tsx';
import { BULB, CHECK } from '../../kit/icons/basic.ts';
import { FANNED_CARDS } from '../../kit/icons/pages.ts';
import { PAUSE } from '../../kit/icons/playback.ts';
import {
  CONTRAST,
  FAST_FORWARD,
  FOUR_SQUARES,
  GLOBE,
  MOON,
  SPEAKER,
  VIBRATING_PHONE,
} from '../../kit/icons/settings.ts';
import { Page } from '../../kit/page/page.tsx';
import { settingsWords } from '../../locales/en/settings.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { LANGUAGES } from '../../locales/loading/follow-language.ts';

type SwitchName = keyof typeof settingsWords.value.switches;
type ChoiceName = 'language' | 'theme' | 'tableSpeed' | 'tableRules';

const ICONS: Readonly<Record<SwitchName | ChoiceName, string>> = {
  language: GLOBE,
  theme: MOON,
  fourColour: FOUR_SQUARES,
  highContrast: CONTRAST,
  reduceMotion: PAUSE,
  sound: SPEAKER,
  haptics: VIBRATING_PHONE,
  confirmDrags: CHECK,
  assistance: BULB,
  tableSpeed: FAST_FORWARD,
  tableRules: FANNED_CARDS,
};

/** Each language in its own words, so that it can be found by someone who cannot read the present one. */
const ownName = (code: string): string =>
  (new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code).replace(/^./, (first) =>
    first.toUpperCase(),
  );

/** Chromium has `vibrate` on a desktop too, where it does nothing. */
const canVibrate = (): boolean => 'vibrate' in navigator && matchMedia('(pointer: coarse)').matches;

export default function SettingsScreen(): JSX.Element {
  const words = settingsWords.value;
  const languages = Object.fromEntries(LANGUAGES.map((code) => [code, ownName(code)]));
  return (
    <Page class="settings" title={shellWords.value.settings}>
      <Group title={words.look}>
        <Choice name="language" options={{ '': words.automatic, ...languages }} />
        <Choice name="theme" options={{ auto: words.automatic, ...words.themes }} />
        <SettingSwitch name="fourColour">
          <CardRow faces={['AS', 'KH', 'QD', 'JC']} />
        </SettingSwitch>
        <SettingSwitch name="highContrast" />
      </Group>
      <Group title={words.feel}>
        <SettingSwitch name="sound" />
        {canVibrate() && <SettingSwitch name="haptics" />}
        <SettingSwitch name="reduceMotion" />
      </Group>
      <Group title={words.play}>
        <SettingSwitch name="confirmDrags" />
        <SettingSwitch name="assistance" />
        <Choice name="tableRules" options={words.rules} />
        <Choice name="tableSpeed" options={words.speeds} />
      </Group>
      <p class="muted">{words.privacy}</p>
    </Page>
  );
}

function Group({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="panel">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function SettingSwitch({
  name,
  children,
}: {
  readonly name: SwitchName;
  readonly children?: ComponentChildren;
}): JSX.Element {
  return (
    <Switch
      icon={ICONS[name]}
      isOn={settings.value[name]}
      onChange={(isOn) => changeSettings({ [name]: isOn })}
    >
      {settingsWords.value.switches[name]}
      {children && <span aria-hidden="true">{children}</span>}
    </Switch>
  );
}

interface ChoiceProps {
  readonly name: ChoiceName;
  /** Labels by value. The first shows for `null`, and an empty value stands for it. */
  readonly options: Readonly<Record<string, string>>;
}

function Choice({ name, options }: ChoiceProps): JSX.Element {
  return (
    <label>
      <Icon path={ICONS[name]} />
      <span class="name">{settingsWords.value[name]}</span>
      <select
        name={name}
        value={settings.value[name] ?? Object.keys(options)[0]}
        onChange={({ currentTarget }) =>
          changeSettings({ [name]: currentTarget.value || null } as Partial<Settings>)
        }
      >
        {Object.entries(options).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}
