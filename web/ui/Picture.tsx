import { useEffect, useMemo, useState } from "preact/hooks";
import { call, status, upload } from "../link/socket.ts";
import type { CharacterCard, Uploaded } from "../protocol.ts";

const KEPT = 40;
const LONGEST_WAIT_MS = 30_000;

/** Least recently wanted first. A map is a new picture each time that more of it is uncovered. */
const fetched = new Map<string, Promise<Blob>>();
const underWay = new Set<string>();

// What was being fetched over a link that has stuck may never end, so it is asked for afresh.
status.subscribe(() => underWay.forEach((name) => fetched.delete(name)));

function load(name: string): Promise<Blob> {
  const picture = fetched.get(name) ?? download(name);
  fetched.delete(name);
  fetched.set(name, picture);
  if (fetched.size > KEPT) fetched.delete(fetched.keys().next().value!);
  return picture;
}

async function download(name: string): Promise<Blob> {
  underWay.add(name);
  try {
    return await (await call(`pictures/${name}`)).blob();
  } catch (error) {
    fetched.delete(name);
    throw error;
  } finally {
    underWay.delete(name);
  }
}

/** An address for a picture. It is fetched with the seat's token, which an `img` could not send, until it comes. */
export function usePicture(name: string | null | undefined): string | undefined {
  const [picture, setPicture] = useState<Blob>();
  useEffect(() => {
    if (!name) return setPicture(undefined);
    let wanted = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const attempt = (wait: number) =>
      load(name).then((found) => wanted && setPicture(found), () => {
        if (wanted) retry = setTimeout(attempt, wait, Math.min(2 * wait, LONGEST_WAIT_MS));
      });
    attempt(500);
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [name, status.value]);
  return useAddress(picture);
}

export function useAddress(picture: Blob | undefined): string | undefined {
  const address = useMemo(() => picture && URL.createObjectURL(picture), [picture]);
  useEffect(() => () => URL.revokeObjectURL(address ?? ""), [address]);
  return address;
}

export function Picture({ name, alt, class: kind }: { name: string; alt: string; class?: string }) {
  const address = usePicture(name);
  return address ? <img class={kind} src={address} alt={alt} /> : null;
}

export function uploadPicture(file: Blob): Promise<Uploaded> {
  return upload("pictures", file);
}

export function Portrait({ card }: { card: Pick<CharacterCard, "name" | "portrait"> }) {
  const address = usePicture(card.portrait);
  const words = card.name.split(" ").filter((word) => !word.endsWith("."));
  const initials = words.slice(0, 2).map((word) => [...word][0]).join("");
  return <span class="portrait" aria-hidden="true">{address ? <img src={address} alt="" /> : initials}</span>;
}
