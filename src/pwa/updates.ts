import { signal } from '@preact/signals';

/** Whether a newer build is on the device, so that `applyUpdate` has something to apply. */
export const updateReady = signal(false);

let registration: ServiceWorkerRegistration | undefined;
let accepted = false;

/** While this is true, another tab's update does not reload this one, which would lose what is only in memory. */
export const holdsUnsavedMoves = signal(false);

/** The address in the bar, and the one that will still lead to the same game after midnight. */
let gameInHand: { readonly hash: string; readonly lastingRoute: string } | undefined;

/** Has an update reload into `lastingRoute` for as long as the address stays as it is. Answers a way to stop. */
export function resumeAfterUpdate(lastingRoute: string): () => void {
  gameInHand = { hash: location.hash, lastingRoute };
  return () => {
    gameInHand = undefined;
  };
}

function reload(): void {
  if (gameInHand?.hash === location.hash) history.replaceState(history.state, '', gameInHand.lastingRoute);
  location.reload();
}

function reloadIfSaved(): void {
  if (!holdsUnsavedMoves.peek()) reload();
}

/** Makes the app work offline, and looks for a newer build now and whenever the player comes back. */
export async function registerServiceWorker(): Promise<void> {
  // Browsers offer no service worker over plain HTTP, and the development server builds none.
  if (!navigator.serviceWorker || import.meta.env.DEV) return;
  followController();
  // If the connection drops or the browser's settings forbid it, the game plays on and the next visit tries again.
  registration = await navigator.serviceWorker.register('./sw.js').catch(() => undefined);
  if (registration) watchForUpdates(registration);
}

/** Reloads this tab into the newer build. It is offered only while every move is saved. */
export async function applyUpdate(): Promise<void> {
  accepted = true;
  const waiting = registration?.waiting;
  if (!waiting) return reload();
  // Loaded only now, to keep it out of the first load.
  const { messageSW } = await import('workbox-window');
  void messageSW(waiting, { type: 'SKIP_WAITING' });
}

// Workbox's own `waiting` event falls silent after one failed update, so this follows the registration.
function watchForUpdates(watched: ServiceWorkerRegistration): void {
  const offerWaiting = () => {
    if (watched.waiting && navigator.serviceWorker.controller) updateReady.value = true;
  };
  const followInstalling = () => watched.installing?.addEventListener('statechange', offerWaiting);
  // Offline the check fails, and the build on the device stays.
  const check = () => document.hidden || watched.update().catch(() => {});

  offerWaiting();
  followInstalling();
  watched.addEventListener('updatefound', followInstalling);
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
}

function followController(): void {
  let controlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (accepted) reload();
    else if (controlled) reloadWhenUnobtrusive();
    // A first visit's first controller serves the build that is already running.
    controlled = true;
  });
}

/** Another tab took the update, and this build's unloaded files are gone. Follow it, but never in mid-move. */
function reloadWhenUnobtrusive(): void {
  if (document.hidden) reloadIfSaved();
  updateReady.value = true;
  document.addEventListener('visibilitychange', reloadIfSaved);
  addEventListener('hashchange', reloadIfSaved);
}
