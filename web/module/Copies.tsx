/** The players' copy of a clue or a handout, where it reads otherwise than its card. */

import { Handout } from "../journal/Handout.tsx";
import { t } from "../link/language.ts";
import { one } from "../link/views.ts";
import type { ModuleCard } from "../protocol.ts";
import { ActionButton } from "../ui/Action.tsx";
import "./copies.css";

export function TheirCopy({ card }: { card: ModuleCard }) {
  const copy = one("module")?.other_copies[card.id];
  const handout = copy && one("findings", copy.finding);
  if (!copy || !handout) return null;
  return (
    <div class="their-copy">
      <details>
        <summary>
          {copy.edited
            ? t("The players have it as you edited it in the Journal. Whoever you give it to gets that text too.")
            : t("The players have an earlier text. Whoever you give it to gets that text too.")}
        </summary>
        <Handout handout={handout} />
      </details>
      <UpdateCopies card={card} />
    </div>
  );
}

export function UpdateCopies({ card }: { card: ModuleCard }) {
  const copy = one("module")?.other_copies[card.id];
  if (!copy) return null;
  const label = copy.edited ? t("Give them the card’s text") : t("Update their copies");
  const hint = copy.edited ? t("It replaces what you changed in the Journal, for all who have it.") : undefined;
  const command = { type: "update-copies", card: card.id } as const;
  return <ActionButton action={{ label, hint, command, confirm: copy.edited }} kind="small" />;
}
