/** For listeners and timers, where a throw would reach the host. */
export const guarded =
  <Args extends unknown[]>(report: (fault: unknown) => void, work: (...args: Args) => void) =>
  (...args: Args): void => {
    try {
      work(...args)
    } catch (fault) {
      report(fault)
    }
  }
