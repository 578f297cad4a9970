import type { Frame } from "../protocol.ts";

/**
 * Makes frames of one socket's messages, and hands them on in order.
 * A small frame is one text. A large one is compressed, and comes in binary pieces that an empty one ends.
 */
export function unpacker(receive: (frame: Frame) => void): (data: string | ArrayBuffer) => void {
  const pieces: ArrayBuffer[] = [];
  let earlier = Promise.resolve();
  return (data) => {
    if (typeof data !== "string" && data.byteLength) return void pieces.push(data);
    const text = typeof data === "string" ? data : inflate(pieces.splice(0));
    earlier = earlier.then(async () => receive(JSON.parse(await text))).catch(reportError);
  };
}

function inflate(pieces: ArrayBuffer[]): Promise<string> {
  return new Response(new Blob(pieces).stream().pipeThrough(new DecompressionStream("deflate"))).text();
}
