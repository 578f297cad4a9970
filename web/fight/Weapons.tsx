import { one } from "../link/views.ts";
import type { ArmView } from "../protocol.ts";
import { ActionButton } from "../ui/Action.tsx";
import { openDialog } from "../ui/Dialog.tsx";
import { t } from "../ui/language.ts";
import { Menu, toolFor } from "../ui/Menu.tsx";

export function armInWords(arm: ArmView): string {
  const rounds = arm.rounds && t("{left} of {most} loaded", { left: arm.rounds[0], most: arm.rounds[1] });
  return [arm.detail, rounds, arm.jammed && t("jammed")].filter(Boolean).join(" · ");
}

/** The weapons on a sheet. */
export function Weapons({ id }: { id: string }) {
  const view = one("arms", id);
  if (!view) return null;
  const additions = one("moves", id)?.actions.filter((action) => action.group === "Fight") ?? [];
  return (
    <section class="weapons" aria-label={t("Weapons")}>
      <h3 class="label">{t("Weapons")}</h3>
      <ul class="rows">{view.arms.map((arm) => <Weapon key={arm.name} arm={arm} />)}</ul>
      <div class="row">
        {additions.map((action) => <ActionButton key={action.label} action={action} kind="small" />)}
      </div>
    </section>
  );
}

function Weapon({ arm }: { arm: ArmView }) {
  const change = () => openDialog(arm.name, <Menu tools={arm.changes!.map((action) => toolFor(action, arm.name))} />);
  return (
    <li aria-label={arm.name}>
      <span class="grow">
        {arm.name} <b>{arm.value}</b> <small>{armInWords(arm)}</small>
      </span>
      {arm.changes && (
        <button type="button" class="plain icon" aria-label={t("Change {name}", { name: arm.name })} onClick={change}>
          ⋯
        </button>
      )}
      {arm.upkeep && <ActionButton action={arm.upkeep} kind="small" />}
      <ActionButton action={arm.attack} title={arm.name} kind="small" />
    </li>
  );
}
