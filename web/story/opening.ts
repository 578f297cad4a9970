import { t } from "../link/language.ts";
import { holds, showStretch } from "../link/log.ts";
import { ask } from "../link/socket.ts";
import { closeDialog } from "../ui/Dialog.tsx";
import { bringIntoView } from "../ui/places.ts";
import { wide } from "../ui/preferences.ts";
import { frontTab } from "../ui/slots.ts";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { following } from "./following.ts";

/** Open the story at one of this seat's entries, with the lines around it and these words marked. */
export async function openStoryAt(entry: string, words: string[] = []): Promise<void> {
  closeDialog();
  try {
    const stretch = holds(entry) ? null : await ask({ type: "read-around", entry });
    following.value = false;
    if (stretch) showStretch(stretch);
  } catch (error) {
    return toast(wordsOf(error));
  }
  if (!wide.value) frontTab.value = "story";
  bringIntoView(`story:${entry}`, words);
}

export function openLastMention(name: string): void {
  ask({ type: "search", words: `"${name}"`, kind: "story", limit: 1 }).then(
    ({ hits: [hit] }) =>
      hit ? openStoryAt(hit.id, hit.words) : toast(t("{name} has not come up in the story.", { name })),
    (error) => toast(wordsOf(error)),
  );
}
