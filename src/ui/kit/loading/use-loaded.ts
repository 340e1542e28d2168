import { useLayoutEffect, useState } from 'preact/hooks';
import { loadPatiently } from '../../../pwa/connection.ts';
import { reportCrash } from './crash.ts';

/** What `load` answers, asked again when an input changes. Until then the previous answer stands. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Value | undefined {
  const [value, setValue] = useState<Value>();
  useLayoutEffect(() => {
    let isWanted = true;
    loadPatiently(load).then((loaded) => {
      if (isWanted) setValue(loaded);
    }, reportCrash);
    return () => {
      isWanted = false;
    };
  }, inputs);
  return value;
}
