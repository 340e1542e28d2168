import { isFirstScreenReady } from '../../kit/page/first-screen.ts';
import { go, parseRoute } from '../../kit/page/navigation.ts';

/** Whether the entry before the help's, in the history, is one of the app's. */
export function isOpenedFromApp(): boolean {
  // The help's entry keeps the answer, because a reload forgets which screens came before.
  if (!history.state) history.replaceState({ isFromApp: isFirstScreenReady.peek() }, '');
  return history.state.isFromApp;
}

/** Turns to another page of the help, which has the same way back. */
export function turnTo(route: string): void {
  const { state } = history;
  go(route, { replace: true });
  history.replaceState(state, '');
}

/** Goes back to the screen that the help was opened from if it is one of `screens`, and otherwise to `route`. */
export function returnOrGo(screens: readonly string[], route: string): void {
  if (!isOpenedFromApp()) {
    go(route);
    return;
  }
  // A page cannot read the address of an earlier entry until it is there.
  const goOnIfElsewhere = (): void => {
    if (!screens.includes(parseRoute(location.hash).screen)) go(route);
  };
  addEventListener('hashchange', goOnIfElsewhere, { once: true });
  history.back();
}
