import { useLayoutEffect, useState } from 'preact/hooks';
import { reportCrash } from '../../../kit/loading/crash.ts';

/** Something to close, or the name of the reason why it did not open. */
type Opened = { close(): void } | string;

function close(opened: Opened): void {
  if (typeof opened !== 'string') opened.close();
}

/** What `open` answers. It is closed when the component goes, even if that is before it has opened. */
export function useOpened<Value extends Opened>(open: () => Promise<Value>): Value | undefined {
  const [value, setValue] = useState<Value>();
  useLayoutEffect(() => {
    const opening = open();
    opening.then(setValue, reportCrash);
    return () => void opening.then(close, () => {});
  }, []);
  return value;
}
