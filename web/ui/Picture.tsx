import { useEffect, useState } from "preact/hooks";
import { call, status } from "../link/socket.ts";
import type { CharacterCard, Uploaded } from "../protocol.ts";

const fetched = new Map<string, Promise<string>>();

/** An address for a picture. It is fetched with the seat's token, which an `img` could not send. */
export function usePicture(name: string | null | undefined): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    if (!name) return setAddress(undefined);
    let wanted = true;
    if (!fetched.has(name)) {
      fetched.set(name, call(`pictures/${name}`).then((response) => response.blob()).then(URL.createObjectURL));
    }
    fetched.get(name)!.then((found) => wanted && setAddress(found), () => fetched.delete(name));
    return () => {
      wanted = false;
    };
  }, [name, status.value]);
  return address;
}

export function Picture({ name, alt, class: kind }: { name: string; alt: string; class?: string }) {
  const address = usePicture(name);
  return address ? <img class={kind} src={address} alt={alt} /> : null;
}

export async function uploadPicture(file: Blob): Promise<Uploaded> {
  return await (await call("pictures", file)).json();
}

export function Portrait({ card }: { card: Pick<CharacterCard, "name" | "portrait"> }) {
  const address = usePicture(card.portrait);
  const words = card.name.split(" ").filter((word) => !word.endsWith("."));
  const initials = words.slice(0, 2).map((word) => [...word][0]).join("");
  return <span class="portrait" aria-hidden="true">{address ? <img src={address} alt="" /> : initials}</span>;
}
