import { settings } from '../../../store/settings.ts';

export type Cue = 'tick' | 'slide' | 'card' | 'refuse' | 'climb' | 'bank' | 'gate' | 'win' | 'turn';

const BUZZES: Readonly<Record<Cue, number | number[]>> = {
  tick: 4,
  slide: 8,
  card: 8,
  refuse: [20, 50, 20],
  climb: 14,
  bank: 25,
  gate: [20, 60, 40],
  win: [25, 70, 25, 70, 60],
  turn: [120, 70, 120],
};

/** Kept, because even a loaded module's `import()` costs a task. */
let synth: typeof import('./synth.ts') | undefined;

async function playSound(name: Cue, step: number): Promise<void> {
  synth ??= await import('./synth.ts');
  await synth.play(name, step);
}

/** Marks a moment with a sound and a buzz, as far as the settings allow. `step` raises the pitch. */
export function cue(name: Cue, step = 0): void {
  // Only a turn calls the player back from elsewhere.
  if (document.hidden && name !== 'turn') return;
  // Before the first touch a browser holds sounds back, and would then play them all at once.
  if (!navigator.userActivation.hasBeenActive) return;
  const { sound, haptics } = settings.peek();
  // Safari and Firefox have no `vibrate`.
  if (haptics) navigator.vibrate?.(BUZZES[name]);
  if (sound) playSound(name, step).catch(console.warn);
}
