/** Above the Keeper's story: every group, the one that they are turned to, and how long the others have waited. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { plural, t } from "../link/language.ts";
import type { GroupsView, GroupView } from "../protocol.ts";
import { attempt } from "../ui/Toast.tsx";
import { dropTarget } from "./dragging.ts";
import { namesIn } from "../link/groups.ts";

const TICK_MS = 10_000;

export function Turning({ view }: { view: GroupsView }) {
  const now = useSignal(Date.now());
  useEffect(() => {
    const timer = setInterval(() => now.value = Date.now(), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div class="turning" role="group" aria-label={t("Groups")}>
      {view.groups.map((group) => (
        <button
          type="button"
          key={group.id}
          class={group.id === view.longest ? "group longest" : "group"}
          aria-pressed={group.id === view.current}
          title={namesIn(group)}
          onClick={() => attempt({ type: "turn-to-group", group: group.id }, { repeats: true })}
          {...dropTarget(group)}
        >
          <b dir="auto">{group.name}</b> <small>{standing(view, group, now.value)}</small>
        </button>
      ))}
      <button type="button" class="plain small" onClick={() => attempt({ type: "reunite" })}>{t("Reunite")}</button>
    </div>
  );
}

function standing(view: GroupsView, group: GroupView, now: number): string {
  if (group.id === view.current) return t("Hears you");
  if (!namesIn(group)) return t("Nobody");
  const minutes = Math.floor((now / 1000 - (group.waiting_since ?? now)) / 60);
  const longest = group.id === view.longest && view.groups.length > 2;
  if (minutes < 1) return longest ? t("Longest wait") : t("Waiting", { context: "a group" });
  return longest
    ? plural("Longest wait: {count} min", "Longest wait: {count} min", minutes)
    : plural("Waiting {count} min", "Waiting {count} min", minutes);
}
