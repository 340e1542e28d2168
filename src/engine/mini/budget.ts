export class OutOfSteps extends Error {}

/** Work is counted in steps and never in time, so that every device gives the same answer. */
export class Budget {
  private left: number;

  constructor(steps: number) {
    this.left = steps;
  }

  /** Throws `OutOfSteps` once there are none left. */
  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0) throw new OutOfSteps();
  }
}
