import { signal } from '@preact/signals';

/** While a banked meld is being counted on the board: how many of its points are still to come. Otherwise `null`. */
export const pointsToCome = signal<number | null>(null);
