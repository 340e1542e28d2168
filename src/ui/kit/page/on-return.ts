/** Calls `listener` whenever the player comes back from another tab, window or app. Answers a way to stop. */
export function onReturn(listener: () => unknown): () => void {
  const listening = new AbortController();
  const ifInSight = (): void => {
    if (!document.hidden) listener();
  };
  document.addEventListener('visibilitychange', ifInSight, listening);
  addEventListener('focus', ifInSight, listening);
  return () => listening.abort();
}
