import { useEffect, useState } from "preact/hooks";
import { toast, wordsOf } from "./Toast.tsx";

/** The answer to a request, which is made again when `inputs` change. A refusal is shown as a toast. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[] = []): T | undefined {
  const [loaded, setLoaded] = useState<T>();
  useEffect(() => {
    let wanted = true;
    load().then((answer) => wanted && setLoaded(answer), (error) => wanted && toast(wordsOf(error)));
    return () => {
      wanted = false;
    };
  }, inputs);
  return loaded;
}
