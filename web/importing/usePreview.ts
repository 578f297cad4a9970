import { useEffect, useState } from "preact/hooks";
import { t } from "../link/language.ts";
import { call } from "../link/socket.ts";
import type { ImportPreview } from "../protocol.ts";
import { wordsOf } from "../ui/Toast.tsx";

const TYPING_PAUSE = 300;
// The server would refuse it too, but some browsers report an upload that is cut short as a lost connection.
const MOST_MEGABYTES = 10;

type Source = string | File;
type Outcome = { preview?: ImportPreview; refusal?: string };

/** What the server makes of a text or a file. While it is `stale`, it is the outcome of an earlier one. */
export function usePreview(source: Source, role: string): Outcome & { stale: boolean } {
  const [last, setLast] = useState<Outcome & { source: Source; role: string }>({ source, role });
  useEffect(() => {
    let wanted = true;
    const read = () => outcomeOf(source, role).then((outcome) => wanted && setLast({ ...outcome, source, role }));
    const timer = setTimeout(read, typeof source === "string" ? TYPING_PAUSE : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [source, role]);
  return { ...last, stale: last.source !== source || last.role !== role };
}

async function outcomeOf(source: Source, role: string): Promise<Outcome> {
  if (typeof source === "string" && !source.trim()) return {};
  const bytes = new Blob([source]);
  if (bytes.size > MOST_MEGABYTES * 2 ** 20) {
    return { refusal: t("A file may be {limit} MB at most.", { limit: MOST_MEGABYTES }) };
  }
  try {
    return { preview: await (await call(`import?role=${role}`, bytes)).json() };
  } catch (error) {
    return { refusal: wordsOf(error) };
  }
}
