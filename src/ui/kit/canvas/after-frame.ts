/** Settles once the next frame has been handed over to be shown. A hidden page has no frame to wait for. */
export function afterFrame(): Promise<void> {
  if (document.hidden) return Promise.resolve();
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
