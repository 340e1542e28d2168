import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { settings } from '../../../store/settings.ts';

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => {
    matches.value = list.matches;
  });
  return matches;
}

const prefersDark = media('(prefers-color-scheme: dark)');
const prefersContrast = media('(prefers-contrast: more), (forced-colors: active)');
const prefersStillness = media('(prefers-reduced-motion: reduce)');

const deviceTheme = computed(() => (prefersDark.value ? 'dark' : 'light'));

export const reducedMotion = computed(() => settings.value.reduceMotion || prefersStillness.value);

/** Answers a colour token's value, `colour('card')`, for a canvas. It changes whenever the colours do. */
export const palette = signal<(token: string) => string>(() => '');

/** Mirrors the settings onto the root element, where the style sheets pick them up. */
export function followAppearance(): void {
  const root = document.documentElement;
  effect(() => {
    const { theme, highContrast, fourColour } = settings.value;
    root.dataset.theme = theme === 'auto' ? deviceTheme.value : theme;
    root.classList.toggle('high-contrast', highContrast || prefersContrast.value);
    root.classList.toggle('four-colour', fourColour);
    root.classList.toggle('still', reducedMotion.value);

    const style = getComputedStyle(root);
    const known: Record<string, string> = {};
    const colour = (token: string): string => (known[token] ??= style.getPropertyValue(`--${token}`));
    palette.value = colour;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', colour('page'));
  });
}
