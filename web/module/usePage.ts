/** The pages of an original, which the server draws when they are asked for. */

import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../link/socket.ts";
import type { Original } from "../protocol.ts";
import { wordsOf } from "../ui/Toast.tsx";

const KEPT = 12;

const fetched = new Map<string, Promise<Blob>>();

function fetchPage(note: string, original: Original, number: number): Promise<Blob> {
  const key = `${original.digest} ${number}`;
  if (!fetched.has(key)) {
    const page = call(`module/original/page?${new URLSearchParams({ note, number: String(number) })}`)
      .then((response) => response.blob());
    page.catch(() => fetched.delete(key));
    fetched.set(key, page);
    if (fetched.size > KEPT) fetched.delete(fetched.keys().next().value!);
  }
  return fetched.get(key)!;
}

/** The last page to have arrived. Pages that are leafed past meanwhile are never asked for. */
export function usePage(note: string, original: Original, number: number) {
  const [shown, setShown] = useState<{ number: number; picture?: Blob; refusal?: string }>();
  const fetching = useRef(false);
  useEffect(() => {
    if (fetching.current) return;
    if (shown?.number === number) {
      if (shown.picture && number < original.pages!) fetchPage(note, original, number + 1);
      return;
    }
    fetching.current = true;
    fetchPage(note, original, number)
      .then((picture) => ({ picture }), (error) => ({ refusal: wordsOf(error) }))
      .then((answer) => (fetching.current = false, setShown({ number, ...answer })));
  }, [number, shown]);
  return shown;
}
