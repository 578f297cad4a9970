import { t } from "../link/language.ts";
import { one } from "../link/views.ts";
import { closeDialog } from "../ui/Dialog.tsx";

/** What this seat can type. Choosing an example puts it in the chat box. */
export function Help({ take }: { take: (example: string) => void }) {
  function choose(example: string) {
    closeDialog();
    take(example);
  }
  return (
    <>
      <p class="muted">{t("Spaces are optional, and skills may be named in any language that Lanthorn speaks.")}</p>
      <ul class="typing-help">
        {one("hints")?.hints.map(({ example, meaning }) => (
          <li key={example}>
            <button type="button" class="plain" onClick={() => choose(example)}>
              <b>{example}</b>
              <small>{meaning}</small>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
