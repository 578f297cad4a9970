/** Pictures that are dropped or pasted become scenes, which only the Keeper sees until they are shown. */

import { plural, t } from "../link/language.ts";
import { send } from "../link/socket.ts";
import { uploadPicture } from "../ui/Picture.tsx";
import { toast, wordsOf } from "../ui/Toast.tsx";

const MOST_AT_ONCE = 200;

export async function addPictures(files: File[]): Promise<void> {
  if (files.length > MOST_AT_ONCE) {
    return toast(
      plural("Add {count} picture at a time at most.", "Add {count} pictures at a time at most.", MOST_AT_ONCE),
    );
  }
  const pictures: string[] = [], trouble: string[] = [];
  for (const file of files.toSorted((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }))) {
    toast(t("Sending {name}…", { name: file.name }));
    try {
      pictures.push((await uploadPicture(file)).picture);
    } catch (error) {
      trouble.push(t("{path} was left out. {reason}", { path: file.name, reason: wordsOf(error) }));
    }
  }
  if (pictures.length) await send({ type: "add-pictures", pictures });
  const added = plural("{count} picture is ready to show.", "{count} pictures are ready to show.", pictures.length);
  toast([...pictures.length ? [added] : [], ...trouble].join(" "));
}
