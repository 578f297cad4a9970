/** A spell or a tome in the text, and the button that brings it to the table. */

import { t } from "../link/language.ts";
import { all } from "../link/views.ts";
import type { Section } from "../protocol.ts";
import { ActionButton } from "../ui/Action.tsx";
import { frontTab } from "../ui/slots.ts";

export function WorkButton({ work }: { work: Section["works"][number] }) {
  const kind = work.type === "module-spell" ? "spell" : "tome";
  const present = all("works").some((each) => each.kind === kind && each.name === work.name);
  return (
    <div class="module-card row" role="group" aria-label={work.name} data-card={work.id}>
      <p class="grow">
        <span class="label">{kind === "spell" ? t("Spell") : t("Tome")}</span>
        <b dir="auto">{work.name}</b>
      </p>
      {present && (
        <button type="button" class="small plain" onClick={() => frontTab.value = "magic"}>
          ✓ {t("Under Magic")}
        </button>
      )}
      <ActionButton
        action={{
          label: present ? t("Bring it again") : t("Bring to the table"),
          command: { type: "bring-work", work: work.id },
        }}
        kind={present ? "small" : "small primary"} // plain: classes
      />
    </div>
  );
}
