/** One stretch of a text, replaced. */
export interface Edit {
  at: number;
  removed: number;
  added: string;
}

/** The edit that made `after` of `before`. Where letters repeat, it is the one that ends at the caret. */
export function editBetween(before: string, after: string, caret = 0): Edit {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (tail < Math.min(most, after.length - caret) && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  while (head + tail < most && before[head] === after[head]) head++;
  // Two emoji may share one half, and half of one cannot be sent.
  if (/[\ud800-\udbff]/.test(before[head - 1] ?? "")) head--;
  if (tail && /[\udc00-\udfff]/.test(before.at(-tail)!)) tail--;
  return { at: head, removed: before.length - head - tail, added: after.slice(head, after.length - tail) };
}
