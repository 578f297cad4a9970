import { t } from "../link/language.ts";
import { one } from "../link/views.ts";
import type { WeaponView } from "../protocol.ts";
import { ActionButton } from "../ui/Action.tsx";
import { openDialog } from "../ui/Dialog.tsx";
import { Menu, toolFor } from "../ui/Menu.tsx";

export function weaponInWords(weapon: WeaponView): string {
  const rounds = weapon.rounds && t("{left} of {most} loaded", { left: weapon.rounds[0], most: weapon.rounds[1] });
  return [weapon.detail, rounds, weapon.jammed && t("jammed")].filter(Boolean).join(" · ");
}

/** The weapons on a sheet. */
export function Weapons({ id }: { id: string }) {
  const view = one("arms", id);
  if (!view) return null;
  const additions = one("moves", id)?.actions.filter((action) => action.group === "Fight") ?? [];
  return (
    <section class="weapons" aria-label={t("Weapons")}>
      <h3 class="label">{t("Weapons")}</h3>
      <ul class="rows">
        {view.arms.map((weapon) => <Weapon key={weapon.name} weapon={weapon} usable={view.usable} />)}
      </ul>
      <div class="row">
        {additions.map((action) => <ActionButton key={action.label} action={action} kind="small" />)}
      </div>
    </section>
  );
}

function Weapon({ weapon, usable }: { weapon: WeaponView; usable: boolean }) {
  const change = () =>
    openDialog(weapon.name, <Menu tools={weapon.changes!.map((action) => toolFor(action, weapon.name))} />);
  return (
    <li aria-label={weapon.name}>
      <span class="grow">
        {weapon.name} <b>{weapon.value}</b> <small>{weaponInWords(weapon)}</small>
      </span>
      {weapon.changes && (
        <button
          type="button"
          class="plain icon"
          aria-label={t("Change {name}", { name: weapon.name })}
          onClick={change}
        >
          ⋯
        </button>
      )}
      {usable && weapon.upkeep && <ActionButton action={weapon.upkeep} kind="small" />}
      {usable && <ActionButton action={weapon.attack} title={weapon.name} kind="small" />}
    </li>
  );
}
