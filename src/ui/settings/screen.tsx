import './settings.css';
import type { ComponentChildren, JSX } from 'preact';
import { changeSettings, type Settings, settings } from '../../store/settings.ts';
import { settingsWords } from '../locales/en/settings.ts';
import { shellWords } from '../locales/en/shell.ts';
import { LANGUAGES } from '../locales/language.ts';
import { Icon } from '../shared/button.tsx';
import { CardRow } from '../shared/cards.tsx';
import { BULB, CHECK } from '../shared/icons.ts';
import { Page } from '../shared/page.tsx';

type SwitchName = keyof typeof settingsWords.value.switches;
type ChoiceName = 'language' | 'theme' | 'tableSpeed';

const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z';

const ICONS: Readonly<Record<SwitchName | ChoiceName, string>> = {
  language: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  theme: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z',
  fourColour: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  highContrast: `${RING}v18m0-13.5h7M12 12h9m-9 4.5h7`,
  reduceMotion: 'M9 5v14m6-14v14',
  sound: 'M4 9v6h4l5 4V5L8 9zm12.5 0a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  haptics: 'M8 4h8v16H8zM4 8v8m16-8v8',
  confirmDrags: CHECK,
  assistance: BULB,
  tableSpeed: 'm4 6 7 6-7 6zm9 0 7 6-7 6z',
};

/** Each language in its own words, so that it can be found by someone who cannot read the present one. */
const ownName = (code: string): string =>
  (new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code).replace(/^./, (first) =>
    first.toUpperCase(),
  );

export default function SettingsScreen(): JSX.Element {
  const words = settingsWords.value;
  const languages = Object.fromEntries(LANGUAGES.map((code) => [code, ownName(code)]));
  return (
    <Page class="settings" title={shellWords.value.settings}>
      <Group title={words.look}>
        <Choice name="language" options={{ '': words.automatic, ...languages }} />
        <Choice name="theme" options={{ auto: words.automatic, ...words.themes }} />
        <Switch name="fourColour">
          <CardRow faces={['AS', 'KH', 'QD', 'JC']} />
        </Switch>
        <Switch name="highContrast" />
      </Group>
      <Group title={words.feel}>
        <Switch name="sound" />
        <Switch name="haptics" />
        <Switch name="reduceMotion" />
      </Group>
      <Group title={words.play}>
        <Switch name="confirmDrags" />
        <Switch name="assistance" />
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

function Switch({
  name,
  children,
}: {
  readonly name: SwitchName;
  readonly children?: ComponentChildren;
}): JSX.Element {
  const isOn = settings.value[name];
  return (
    <label>
      <Icon path={ICONS[name]} />
      <span class="name">
        {settingsWords.value.switches[name]}
        {children && <span aria-hidden="true">{children}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={isOn}
        aria-checked={isOn}
        onChange={() => changeSettings({ [name]: !isOn })}
      />
    </label>
  );
}

interface ChoiceProps {
  readonly name: ChoiceName;
  /** Labels by value. The empty value stands for `null`. */
  readonly options: Readonly<Record<string, string>>;
}

function Choice({ name, options }: ChoiceProps): JSX.Element {
  return (
    <label>
      <Icon path={ICONS[name]} />
      <span class="name">{settingsWords.value[name]}</span>
      <select
        name={name}
        value={settings.value[name] ?? ''}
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
