import { useEffect, useState } from 'preact/hooks';

/** Counts from 0, staying on each step for its duration. It comes to rest one past the last. */
export function useSteps(durations: readonly number[]): number {
  const [step, setStep] = useState(0);
  const duration = durations[step];
  useEffect(() => {
    if (duration === undefined) return;
    const timer = setTimeout(() => setStep(step + 1), duration);
    return () => clearTimeout(timer);
  }, [step, duration]);
  return step;
}
