import { one } from "../link/views.ts";
import type { ArmView } from "../protocol.ts";
import { ActionButton } from "../ui/Action.tsx";
import { openDialog } from "../ui/Dialog.tsx";
import { Menu, toolFor } from "../ui/Menu.tsx";

export function armInWords(arm: ArmView): string {
  return [arm.detail, arm.rounds && `${arm.rounds[0]} of ${arm.rounds[1]} loaded`, arm.jammed && "jammed"].filter(
    Boolean,
  ).join(" · ");
}

/** The weapons on a sheet. */
export function Weapons({ id }: { id: string }) {
  const view = one("arms", id);
  if (!view) return null;
  const additions = one("moves", id)?.actions.filter((action) => action.group === "Fight") ?? [];
  return (
    <section class="weapons" aria-label="Weapons">
      <h3 class="label">Weapons</h3>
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
        <button type="button" class="plain icon" aria-label={`Change ${arm.name}`} onClick={change}>⋯</button>
      )}
      {arm.upkeep && <ActionButton action={arm.upkeep} kind="small" />}
      <ActionButton action={arm.attack} title={arm.name} kind="small" />
    </li>
  );
}
