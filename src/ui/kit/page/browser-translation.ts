import { options } from 'preact';

// A browser that translates a page swaps its text nodes for nodes of its own, and Preact would go on writing to the
// ones that were taken out. So each is put back, empty, beside its translation. When Preact next changes that
// element, the translation goes and the words return, for the browser to translate afresh.

/** By element: the nodes that the browser put in. */
const translations = new WeakMap<Node, ChildNode[]>();
/** What each emptied text node said. */
const originals = new WeakMap<Node, string>();

function restoreOriginals(element: Node): void {
  for (const node of translations.get(element) ?? []) node.remove();
  translations.delete(element);
  for (const node of element.childNodes) {
    if (originals.has(node)) node.nodeValue = originals.get(node) ?? '';
    originals.delete(node);
  }
}

function noteOwnChanges(changes: readonly MutationRecord[]): void {
  // Preact has given these nodes new words, which stand.
  for (const { target } of changes) originals.delete(target);
  for (const { target, type } of changes) {
    const element = type === 'childList' ? target : target.parentNode;
    if (element && translations.has(element)) restoreOriginals(element);
  }
}

function noteBrowsersChanges(changes: readonly MutationRecord[]): void {
  noteOwnChanges(changes.filter(({ type }) => type === 'characterData'));
  // From last to first, so that each text's old neighbour is back in place before it.
  for (const { target, addedNodes, removedNodes, nextSibling } of changes.toReversed()) {
    const added = [...addedNodes] as ChildNode[];
    const translation = [
      ...(translations.get(target) ?? []),
      ...added.filter((node) => (node instanceof Text || node.nodeName === 'FONT') && !originals.has(node)),
    ];
    if (translation.length > 0) translations.set(target, translation);
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode || translation.includes(node)) continue;
      originals.set(node, node.data);
      node.data = '';
      target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    }
    // The player has asked to see the original again.
    if (added.some((node) => originals.has(node))) restoreOriginals(target);
  }
}

/** Keeps the page's words up to date when the browser translates it. Call it after the first render. */
export function followBrowserTranslation(): void {
  const observer = new MutationObserver((changes) => repair(noteBrowsersChanges, changes));

  function repair(note: typeof noteOwnChanges, changes = observer.takeRecords()): void {
    note(changes);
    // The repairs themselves are no news.
    observer.takeRecords();
  }

  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      repair(noteBrowsersChanges);
      render();
      repair(noteOwnChanges);
    });
}
