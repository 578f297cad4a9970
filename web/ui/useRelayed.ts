import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { gestured } from "../link/socket.ts";
import type { Gesture } from "../protocol.ts";

/** For a hand that lets go without a word, as when its link drops. */
const STALE_MS = 5000;

/** Where somebody else is dragging a thing, until it comes to rest somewhere new. */
export function useRelayed(
  resting: { x: number; y: number },
  moves: (gesture: Gesture) => boolean,
): [number, number] | null {
  const at = useSignal<[number, number] | null>(null);
  useEffect(() => {
    const old = gestured.peek();
    let timer: ReturnType<typeof setTimeout> | undefined;
    at.value = null;
    const stop = gestured.subscribe((frame) => {
      if (!frame || frame === old || !moves(frame.gesture) || !("x" in frame.gesture)) return;
      at.value = [frame.gesture.x, frame.gesture.y];
      clearTimeout(timer);
      timer = setTimeout(() => at.value = null, STALE_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [resting.x, resting.y]);
  return at.value;
}
