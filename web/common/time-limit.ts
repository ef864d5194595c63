// Waiting, but not for ever.

/** Settles as `work` does. If the time is up first, it settles as `late` returns or throws. */
export function within<Result, Late = undefined>(
  limitMs: number,
  work: Promise<Result>,
  late?: () => Late,
): Promise<Result | Late> {
  let timer: ReturnType<typeof setTimeout>;
  const limit = new Promise<Late>((resolve) => (timer = setTimeout(resolve, limitMs))).then(late);
  return Promise.race([work, limit]).finally(() => clearTimeout(timer));
}
