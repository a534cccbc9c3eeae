/** A run of the lab, shared out among a worker for each core. */
import { signal } from "@preact/signals";
import { Engine } from "../engine/client";
import { FIRST_SEED, type LabFormat, type Trial } from "../engine/lab";

const MOST_WORKERS = 8;

/** In milliseconds: short enough that a stop is prompt, and long enough that messages cost little. */
const BATCH_TIME = 50;

export type Results = Record<LabFormat, string>;

export class Run {
  readonly seeds: number;
  /** In seeds. */
  readonly played = signal(0);
  private taken = 0;
  private isStopping = false;

  /** With `swap`, each seed is played from both ends of the table. */
  constructor(
    readonly trials: Trial[],
    battles: number,
    private readonly swap: boolean,
  ) {
    this.seeds = swap ? Math.ceil(battles / 2) : battles;
  }

  /** The seeds that are begun are finished, so those that were played have no gap. */
  stop(): void {
    this.isStopping = true;
  }

  async play(): Promise<Results> {
    const start = performance.now();
    const cores = Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS);
    const first = new Engine();
    const others = Array.from({ length: cores - 1 }, () => new Engine());
    const crew = [first, ...others];
    try {
      await Promise.all(crew.map((worker) => this.employ(worker)));
      const counts = await Promise.all(others.map((worker) => worker.call("labCounts")));
      return await first.call("labResults", counts, (performance.now() - start) / 1000);
    } finally {
      for (const worker of crew) {
        worker.close();
      }
    }
  }

  private async employ(worker: Engine): Promise<void> {
    await worker.call("openLab", this.trials, this.swap);
    let size = 1;
    while (this.taken === 0 || (this.taken < this.seeds && !this.isStopping)) {
      const length = Math.min(size, this.seeds - this.taken);
      const seeds = Array.from({ length }, () => FIRST_SEED + this.taken++);
      const start = performance.now();
      await worker.call("labPlay", seeds);
      size = performance.now() - start < BATCH_TIME ? size + 1 : Math.max(1, size - 1);
      this.played.value += length;
    }
  }
}
