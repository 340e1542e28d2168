import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent } from 'preact';

/**
 * A component whose code is fetched when it is first shown. If that fails it throws, for the crash page,
 * unless it is `optional`.
 */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  { optional = false } = {},
): FunctionComponent<Props> {
  const loaded = signal<{ default?: ComponentType<Props>; error?: unknown }>(
    {},
    {
      watched() {
        void load()
          .catch((error: unknown) => ({ error }))
          .then((module) => {
            loaded.value = module;
          });
      },
    },
  );
  return (props) => {
    const { default: Component, error } = loaded.value;
    if (error && !optional) throw error;
    return Component ? <Component {...props} /> : null;
  };
}
