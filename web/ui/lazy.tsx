/** Code that is fetched when it is first wanted, so that the first load stays small. */

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { tableId } from "../link/address.ts";
import { t } from "../link/language.ts";
import { status } from "../link/socket.ts";

/** How many have come. A dialog's first field may come with one. */
export const arrivals = signal(0);

/**
 * A component that is fetched when it is first drawn: `lazy(async () => (await import("./Map.tsx")).Map)`.
 * One that may turn out to draw nothing comes `quietly`.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { quietly = false } = {},
): ComponentType<Props> {
  const outcome = signal<{ View?: ComponentType<Props>; error?: unknown }>({});
  let asked = false;
  return function Lazy(props) {
    // A browser never tries a failed import again, so none is tried while the table is out of reach.
    if (!asked && (!tableId || status.value === "live")) {
      asked = true;
      load().then((View) => outcome.value = { View }, (error) => outcome.value = { error });
    }
    const { View, error } = outcome.value;
    useLayoutEffect(() => void (View && arrivals.value++), [View]);
    if (error) throw error;
    return View ? <View {...props} /> : quietly ? null : <p class="empty" aria-busy>{t("Loading…")}</p>;
  };
}
