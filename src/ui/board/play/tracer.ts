import { batch, type Signal } from '@preact/signals';
import type { BoardRecord, Refusal, Square, TraceCheck } from '../../../engine/board/types.ts';
import { settings } from '../../../store/settings.ts';
import { cue } from '../../kit/feedback/cue.ts';
import { reportCrash } from '../../kit/loading/crash.ts';
import type { Scene } from '../picture/scene.ts';
import { boardEngine } from './engine.ts';
import type { InputMode } from './input-mode.ts';
import { afterDrag, afterTap, isWellOutside } from './tracing.ts';

export interface Tracer extends InputMode {
  /** Banks the trace, or says why not. */
  bank(): void;
}

interface TracerOptions {
  readonly scene: Scene;
  /** Kept up to date with the worker's word on the trace. */
  readonly traceCheck: Signal<TraceCheck | null>;
  record(): BoardRecord;
  onChange(): void;
  readOut(path: readonly Square[], check: TraceCheck): void;
  bank(path: readonly Square[], blocked?: Square): void;
  refuse(refusal: Refusal, path: readonly Square[]): void;
}

/** The input mode that traces melds. */
export function createTracer({
  scene,
  traceCheck,
  record,
  onChange,
  readOut,
  bank,
  refuse,
}: TracerOptions): Tracer {
  const { trace, traceLook, view } = scene;
  let blocked: Square | undefined;
  let isOutside = false;

  function showLook(): void {
    const readiness = traceCheck.peek()?.refusal === null ? 'ready' : 'open';
    traceLook.value = isOutside ? 'fading' : readiness;
  }

  function setPath(path: readonly Square[], { aloud = false } = {}): void {
    // Every move drops the trace, and dropping none must not cost a frame.
    if (path === trace.peek() || path.length + trace.peek().length === 0) return;
    trace.value = path;
    if (path.length === 0) {
      traceCheck.value = null;
      return;
    }
    onChange();
    cue('tick', path.length);
    boardEngine.judge(record(), path).then(({ meld, refusal }) => {
      if (path !== trace.peek()) return;
      // A meld that the rules refuse is worth nothing. One that is only the wrong key still has its worth.
      const answer = { refusal, meld: refusal && refusal !== 'not-the-key' ? null : meld };
      traceCheck.value = answer;
      showLook();
      if (aloud) readOut(path, answer);
    }, reportCrash);
  }

  function explain(path: readonly Square[]): void {
    boardEngine.judge(record(), path).then(({ refusal }) => refusal && refuse(refusal, path), reportCrash);
  }

  function drop(): void {
    blocked = undefined;
    isOutside = false;
    batch(() => {
      setPath([]);
      showLook();
    });
  }

  function bankTrace(): void {
    bank(trace.peek(), blocked);
    drop();
  }

  return {
    drop,
    bank: bankTrace,
    tap(square) {
      const next = afterTap(trace.peek(), square, view.peek().steps);
      blocked = undefined;
      if (view.peek().locked[square]) explain([square]);
      else if (next.blocked !== undefined) explain([...next.path, square]);
      else setPath(next.path, { aloud: true });
    },
    grab(square) {
      // From the end of a tapped trace a drag carries it on; from anywhere else it starts afresh.
      if (trace.peek().at(-1) === square) return;
      drop();
      if (view.peek().locked[square]) explain([square]);
      else setPath([square]);
    },
    drag(from, to) {
      const next = afterDrag(trace.peek(), from, to, view.peek());
      blocked = next.blocked;
      isOutside = isWellOutside(to, view.peek());
      setPath(next.path);
      showLook();
    },
    release(mayMove) {
      const { length } = trace.peek();
      if (isOutside || length === 0) drop();
      else if (length === 1 && blocked === undefined) showLook();
      else if (mayMove && !settings.peek().confirmDrags) bankTrace();
      else if (blocked !== undefined && traceCheck.peek()?.refusal !== null)
        explain([...trace.peek(), blocked]);
    },
  };
}
