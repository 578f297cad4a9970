import { useEffect, useState } from "preact/hooks";
import { log } from "../link/log.ts";
import { frontTab } from "../ui/slots.ts";
import { Entry } from "./Entry.tsx";

const SHOWN_MS = 9000;

/** On a phone, the newest line of the story shows for a moment over whichever tab is in front. */
export function LatestLine() {
  const latest = log.value.items.at(-1);
  const [seen, setSeen] = useState(latest?.id);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(latest?.id), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest?.id]);
  if (!latest || latest.id === seen) return null;
  return (
    <div class="peek" role="status" onClick={() => frontTab.value = "story"}>
      <Entry key={latest.id} item={latest} />
    </div>
  );
}
