import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent } from 'preact';
import { loadPatiently } from '../../../pwa/connection.ts';
import { reportCrash } from './crash.ts';

/**
 * A component whose code is fetched when it is first shown, or when a lost connection is back. Any other failure
 * leads to the crash page, unless it is `optional`.
 */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  { optional = false } = {},
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | undefined>(undefined, {
    watched() {
      loadPatiently(load, { optional }).then(
        (chunk) => {
          loaded.value = chunk.default;
        },
        optional ? console.warn : reportCrash,
      );
    },
  });
  return (props) => {
    const Component = loaded.value;
    return Component ? <Component {...props} /> : null;
  };
}
