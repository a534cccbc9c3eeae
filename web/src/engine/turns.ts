/** The worker holds one battle, and most work on it takes several calls. So all such work, and the
 * opening of another battle, waits in one line. Otherwise one could be saved as another. */
let line: Promise<unknown> = Promise.resolve();

export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const done = line.then(work);
  line = done.catch(() => undefined);
  return done;
}
