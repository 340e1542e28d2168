import { useLayoutEffect, useState } from 'preact/hooks';

/** Marks the replay's entry in the history. Its address stays the link's, so a copy of it spoils nothing. */
const WATCHING = 'watching';

interface Watching {
  readonly isOn: boolean;
  start(): void;
  stop(): void;
}

const isAtReplay = (): boolean => history.state === WATCHING;

/** Whether the replay is on show. It is a step of its own, so that Back returns to the invitation. */
export function useWatching(): Watching {
  const [isOn, setOn] = useState(isAtReplay);
  useLayoutEffect(() => {
    const followHistory = (): void => setOn(isAtReplay());
    addEventListener('popstate', followHistory);
    return () => removeEventListener('popstate', followHistory);
  }, []);
  return {
    isOn,
    start() {
      if (!isAtReplay()) history.pushState(WATCHING, '');
      setOn(true);
    },
    stop: () => history.back(),
  };
}
