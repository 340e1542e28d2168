import { signal } from '@preact/signals';
import { GAME_NAMES, type GameName } from '../games/types.ts';
import { get, read, storageTrouble, transact } from './database.ts';

const THEMES = ['auto', 'light', 'dark'] as const;
const TABLE_SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
const TABLE_RULES = ['classic', 'club'] as const;

export interface Settings {
  readonly theme: (typeof THEMES)[number];
  /** `null` follows the browser. */
  readonly language: string | null;
  readonly confirmDrags: boolean;
  readonly fourColour: boolean;
  readonly highContrast: boolean;
  readonly reduceMotion: boolean;
  readonly sound: boolean;
  readonly haptics: boolean;
  readonly assistance: boolean;
  readonly tableSpeed: (typeof TABLE_SPEEDS)[number];
  /** For the daily deal; `null` until the player has been asked. */
  readonly tableRules: (typeof TABLE_RULES)[number] | null;
  /** As a time field gives it: `08:30`, or empty if the field was cleared. */
  readonly reminderTime: string;
  readonly tutorialsOffered: readonly GameName[];
}

const DEFAULTS: Settings = {
  theme: 'auto',
  language: null,
  confirmDrags: false,
  fourColour: false,
  highContrast: false,
  reduceMotion: false,
  sound: true,
  haptics: true,
  assistance: true,
  tableSpeed: 'normal',
  tableRules: null,
  reminderTime: '08:00',
  tutorialsOffered: [],
};

export const settings = signal(DEFAULTS);

const among = (choices: readonly unknown[]) => (value: unknown) => choices.includes(value);

function isSetting([name, value]: [string, unknown]) {
  if (name === 'theme') return among(THEMES)(value);
  if (name === 'tableSpeed') return among(TABLE_SPEEDS)(value);
  if (name === 'tableRules') return among(TABLE_RULES)(value);
  if (name === 'language') return value === null || typeof value === 'string';
  if (name === 'reminderTime') return typeof value === 'string' && /^([01]\d|2[0-3]):[0-5]\d$/.test(value);
  if (name === 'tutorialsOffered') return Array.isArray(value) && value.every(among(GAME_NAMES));
  return typeof value === 'boolean' && typeof DEFAULTS[name as keyof Settings] === 'boolean';
}

/** The choices in a stored record that this release understands. */
export const knownSettings = (record: unknown): Partial<Settings> =>
  Object.fromEntries(Object.entries(record ?? {}).filter(isSetting));

/** The settings that differ from the defaults. */
export const chosenSettings = (): Partial<Settings> =>
  Object.fromEntries(
    Object.entries(settings.value).filter(([name, value]) => value !== DEFAULTS[name as keyof Settings]),
  );

/** Choices made in this tab that storage does not hold yet. */
let unsaved: Partial<Settings> = {};

/** Resolves within half a second whatever storage does; settings that come later still take effect. */
export function loadSettings(): Promise<void> {
  return new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, 500);
    read('settings')
      .then((record) => {
        settings.value = { ...DEFAULTS, ...knownSettings(record), ...unsaved };
      })
      .catch(() => {
        storageTrouble.value = true;
      })
      .finally(() => {
        clearTimeout(timer);
        resolve();
      });
  });
}

/** Only what changed is written, so that two tabs do not undo each other's choices. Answers whether it was. */
async function storeChoices(): Promise<boolean> {
  const saving = unsaved;
  try {
    await transact('readwrite', async (store) => {
      store.put({ ...knownSettings(await get(store, 'settings')), ...saving }, 'settings');
    });
    if (unsaved === saving) unsaved = {};
    return true;
  } catch {
    storageTrouble.value = true;
    return false;
  }
}

/** Takes effect at once. */
export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  unsaved = { ...unsaved, ...change };
  void storeChoices();
}

/** After storage has failed, stores the choices made since and reads the others. Answers whether it could. */
export async function retrySettings(): Promise<boolean> {
  const isStored = await storeChoices();
  if (isStored) await loadSettings();
  return isStored;
}
