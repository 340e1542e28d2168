import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatMove } from '../../../engine/board/notation.ts';
import type {
  BoardAction,
  BoardPlay,
  BoardTurn,
  BoardView,
  Meld,
  Move,
  Refusal,
  Square,
  TraceCheck,
} from '../../../engine/board/types.ts';
import { boardSummary } from '../../../games/board-summary.ts';
import type { OpenSave, SaveChange } from '../../../store/saves.ts';
import { createSaveKeeper } from '../../games/save-keeper.ts';
import { afterFrame } from '../../kit/canvas/after-frame.ts';
import { announce } from '../../kit/feedback/announce.tsx';
import { cue } from '../../kit/feedback/cue.ts';
import { reducedMotion } from '../../kit/styles/appearance.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { createScene, hasPointers, type Scene } from '../picture/scene.ts';
import { boardEngine } from './engine.ts';
import type { InputMode } from './input-mode.ts';
import { loadPresentation } from './load-presentation.ts';
import { createPrefetch } from './prefetch.ts';
import type { Presentation } from './presentation.ts';
import { sayTrace, sayTurn, sentences } from './speech.ts';
import { createTracer, type Tracer } from './tracer.ts';

/** The latest thing to tell the player, under the board. */
export type Message =
  | { readonly meld: Meld }
  | { readonly refusal: Refusal; readonly path: readonly Square[] }
  | { readonly content: JSX.Element | string }
  | null;

/** One board game in a player's hands: gestures in, saved moves and a scene out. */
export interface Controller {
  readonly save: OpenSave<BoardPlay>;
  readonly scene: Scene;
  /** A game that is not played for points replaces it before the board is shown. */
  presentation: Presentation;
  readonly turn: ReadonlySignal<BoardTurn>;
  readonly traceCheck: ReadonlySignal<TraceCheck | null>;
  readonly message: Signal<Message>;
  /** A dialog that asks before a bank is made. */
  readonly question: ReadonlySignal<JSX.Element | null>;
  readonly tracer: Tracer;
  readonly inputMode: Signal<InputMode>;
  act(action: BoardAction): Promise<void>;
  move(move: Move): Promise<void>;
  /** Has the worker judge a move while the finger is still down, so that the lift need not wait for it. */
  prepare(move: Move): void;
  /** Tells the player why not, and shakes the squares at fault. */
  refuse(refusal: Refusal, path: readonly Square[]): void;
  /** Starts again from the deal, in a game whose undo is free. A daily game keeps its hints and its day begun. */
  restart(): Promise<void>;
  /** Stores a change between two moves. If another tab has played on, its game is shown instead. */
  store(change: () => SaveChange<BoardPlay> | null): Promise<void>;
  /** Catches up with what another tab has played. */
  refresh(): Promise<void>;
  /** Aborted once the board has been left. */
  readonly closed: AbortSignal;
  close(): void;
}

/** `admits` lets a lesson pass over legal moves other than the one that it teaches. */
export async function openBoard(
  save: OpenSave<BoardPlay>,
  admits: (action: BoardAction) => boolean = () => true,
): Promise<Controller> {
  const keeper = createSaveKeeper(save, boardEngine.open, showCaughtUp);
  const { enqueue } = keeper;
  const prefetch = createPrefetch();
  const leaving = new AbortController();
  const turn = signal(await keeper.read());
  const scene = createScene(turn.peek().view);
  const question = signal<JSX.Element | null>(null);
  const traceCheck = signal<TraceCheck | null>(null);
  const message = signal<Message>(null);
  const tracer = createTracer({
    scene,
    traceCheck,
    refuse,
    onChange: () => {
      message.value = null;
    },
    readOut(path, check) {
      const view = scene.view.peek();
      announce(sentences(sayTrace(view, path), controller.presentation.sayProspect(check, view)));
    },
    record: () => save.current.play,
    bank: (path, blocked) => void enqueue(() => bank(path, blocked)),
  });

  function show(next: BoardTurn, tell: Message): void {
    batch(() => {
      turn.value = next;
      message.value = tell;
      question.value = null;
      scene.show(next);
    });
  }

  /** The eye is on the line, so it sets off a frame before the figures change. A hint must not blink meanwhile. */
  async function startSlide(next: BoardTurn): Promise<void> {
    if (next.effect.kind !== 'slid' || reducedMotion.peek() || hasPointers(scene.pointers.peek())) return;
    scene.show(next);
    await afterFrame();
  }

  function refuse(refusal: Refusal, path: readonly Square[]): void {
    message.value = { refusal, path };
    scene.shake(path);
    cue('refuse');
    announce(controller.presentation.sayRefusal(refusal, scene.view.peek(), path));
  }

  function showCaughtUp(next: BoardTurn): void {
    tracer.drop();
    show(next, { content: shellWords.peek().caughtUp });
  }

  /** Puts the presentation's question, if it has one, and answers whether it has. */
  function asksBefore(action: BoardAction, after: BoardView): boolean {
    question.value =
      controller.presentation.askBefore?.(after, (isConfirmed) => {
        question.value = null;
        if (isConfirmed) void act(action);
      }) ?? null;
    return question.value !== null;
  }

  async function attempt(action: BoardAction, { mayAsk = false } = {}): Promise<Refusal | undefined> {
    const outcome = await prefetch.act(save.current.play, action);
    if (!outcome.ok) return outcome.refusal;
    const { play, view, effect } = outcome.state;
    if (!admits(action) || (mayAsk && asksBefore(action, view))) return undefined;
    if (await keeper.store({ play }, view.over ? boardSummary(view) : undefined)) {
      cue(effect.kind === 'banked' ? controller.presentation.bankSound : 'slide');
      await startSlide(outcome.state);
      show(outcome.state, effect.kind === 'banked' ? { meld: effect.meld } : null);
      announce(sayTurn(controller.presentation, action, outcome.state));
    }
    return undefined;
  }

  async function bank(path: readonly Square[], blocked: Square | undefined): Promise<void> {
    const refusal = await attempt(
      { kind: 'move', move: formatMove({ kind: 'bank', path }) },
      { mayAsk: true },
    );
    if (!refusal) return;
    // When a trace was stopped short, what stopped it is the reason that the player needs.
    const meant = blocked === undefined ? path : [...path, blocked];
    refuse((await boardEngine.judge(save.current.play, meant)).refusal ?? refusal, meant);
  }

  function act(action: BoardAction): Promise<void> {
    tracer.drop();
    return enqueue(async () => {
      const refusal = await attempt(action);
      if (refusal) refuse(refusal, []);
    });
  }

  const controller: Controller = {
    save,
    scene,
    presentation: await loadPresentation(turn.peek().view),
    turn,
    traceCheck,
    message,
    question,
    tracer,
    inputMode: signal(tracer),
    act,
    refuse,
    move: (move) => act({ kind: 'move', move: formatMove(move) }),
    prepare: (move) => prefetch.prepare(save.current.play, formatMove(move)),
    restart() {
      tracer.drop();
      return enqueue(async () => {
        const { play } = save.current;
        const isFinal = !play.practice && turn.peek().view.over;
        if (isFinal) return;
        const noHints = play.practice && { hints: 0, hinted: [] };
        const undone = play.practice ? [] : [...play.undone, ...play.moves.toReversed()];
        const isStored = await keeper.store({ play: { ...play, moves: [], undone }, ...noHints });
        if (isStored) show(await keeper.read(), null);
      });
    },
    store: (change) =>
      enqueue(async () => {
        const made = change();
        if (made) await keeper.store(made);
      }),
    refresh: keeper.refresh,
    closed: leaving.signal,
    close: () => leaving.abort(),
  };
  return controller;
}
