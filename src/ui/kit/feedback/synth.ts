import type { Cue } from './cue.ts';

interface Tune {
  /** Degrees of a pentatonic scale, in which any notes sound well together. */
  readonly notes: readonly number[];
  readonly seconds: number;
  readonly volume: number;
}

const TUNES: Readonly<Record<Cue, Tune>> = {
  tick: { notes: [4], seconds: 0.09, volume: 0.05 },
  slide: { notes: [-3], seconds: 0.07, volume: 0.08 },
  card: { notes: [0], seconds: 0.06, volume: 0.07 },
  refuse: { notes: [-2, -4], seconds: 0.14, volume: 0.07 },
  climb: { notes: [2, 4], seconds: 0.2, volume: 0.06 },
  bank: { notes: [5, 7, 8], seconds: 0.3, volume: 0.05 },
  gate: { notes: [0, 3, 5, 8], seconds: 0.45, volume: 0.05 },
  win: { notes: [5, 7, 8, 10, 8, 10, 12], seconds: 0.55, volume: 0.05 },
  turn: { notes: [8, 10], seconds: 0.6, volume: 0.12 },
};

const MIDDLE_C_HZ = 261.63;
const SEMITONES = [0, 2, 4, 7, 9];
const NOTE_GAP_SECONDS = 0.075;
/** A note runs on in silence for this long, so that the next move need not wake the audio hardware again. */
const LINGER_SECONDS = 2;

let audio: AudioContext | undefined;
/** The notes that have not yet ended. */
const sounding = new Set<OscillatorNode>();
let cuesAsked = 0;

// After a call or a locked screen, an iPhone's context can stay silent for good while it claims to be running.
document.addEventListener('visibilitychange', () => {
  void audio?.close();
  audio = undefined;
  sounding.clear();
});

export async function play(cue: Cue, step: number): Promise<void> {
  const turn = ++cuesAsked;
  audio ??= new AudioContext();
  const context = audio;
  if (sounding.size === 0 || context.state !== 'running') await context.resume();
  // A browser may hold a context back until a later touch. The cues that it missed meanwhile are dropped.
  if (turn !== cuesAsked || context !== audio) return;
  const { notes, seconds, volume } = TUNES[cue];
  for (const [place, degree] of notes.entries()) {
    pluck(context, pitchOf(degree + step), context.currentTime + place * NOTE_GAP_SECONDS, seconds, volume);
  }
}

function pitchOf(degree: number): number {
  const semitones = Math.floor(degree / 5) * 12 + (SEMITONES.at(degree % 5) ?? 0);
  return MIDDLE_C_HZ * 2 ** (semitones / 12);
}

function pluck(
  context: AudioContext,
  frequency: number,
  start: number,
  seconds: number,
  volume: number,
): void {
  const tone = new OscillatorNode(context, { type: 'triangle', frequency });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.005)
    .exponentialRampToValueAtTime(0.0001, start + seconds)
    .setValueAtTime(0, start + seconds);
  tone.connect(envelope).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds + LINGER_SECONDS);
  sounding.add(tone);
  // A running context keeps the audio hardware awake, even in silence.
  tone.onended = () => {
    if (sounding.delete(tone) && sounding.size === 0) void context.suspend();
  };
}
