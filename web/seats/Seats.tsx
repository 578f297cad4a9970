/** Inviting people, and looking after their seats. */

import { useSignal } from "@preact/signals";
import { t } from "../link/language.ts";
import { call, send } from "../link/socket.ts";
import { all, here, tunnel } from "../link/views.ts";
import type { Link, SeatView } from "../protocol.ts";
import { closeDialog, openDialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { lazy } from "../ui/lazy.tsx";
import { attempt } from "../ui/Toast.tsx";
import { Knocks } from "./Knocks.tsx";
import { PresenceDot } from "./PresenceDot.tsx";
import { LinkToShare, ShareLink } from "./ShareLink.tsx";

const TunnelPanel = lazy(async () => (await import("./TunnelPanel.tsx")).TunnelPanel);

export function openSeats(): void {
  openDialog(t("Invite and seats"), <Seats />);
}

export function openSharedScreen(): void {
  openDialog(t("Shared screen"), <ScreenLink />);
}

export function openPersonalLink(): void {
  openDialog(
    t("My personal link"),
    <div class="stack">
      <p>{t("This opens your seat, notes and whispers on any device. Bookmark it, and give it to nobody.")}</p>
      <ShareLink load={() => call("personal-link")} />
      <p class="muted">{t("It is also this page’s address, so “Add to Home Screen” keeps your seat too.")}</p>
    </div>,
  );
}

function ScreenLink() {
  const renewals = useSignal(0);
  return (
    <div class="stack">
      <p>
        {t("Open this on a television at the table. It shows only what every player may know, and can do nothing.")}
      </p>
      <ShareLink key={renewals.value} load={() => call(renewals.value ? "screen?renew" : "screen", {})} opens />
      <button type="button" onClick={() => renewals.value++}>{t("Switch off every screen, and renew the link")}</button>
    </div>
  );
}

function Seats() {
  const { locked, invitation } = here().setup!;
  return (
    <div class="stack">
      <Knocks />
      <ShareLink key={`${invitation} ${tunnel.value?.address}`} load={() => call("invite")} />
      <TunnelPanel />
      <div class="row">
        <label class="flag grow">
          <input type="checkbox" checked={locked} onChange={() => attempt({ type: "lock-table", locked: !locked })} />
          <span>
            {t("Lock the table")} <small>{t("Nobody new can join.")}</small>
          </span>
        </label>
        <button
          type="button"
          title={t("The old link stops working. Seats are kept.")}
          onClick={() => attempt({ type: "renew-invite" })}
        >
          {t("Renew the link")}
        </button>
      </div>
      <ul class="rows">
        {all("seats").map((seat) => (
          <li key={seat.id}>
            <PresenceDot seat={seat.id} />
            <span class="grow">{seat.name}</span>
            <button
              type="button"
              class="small"
              aria-label={t("Move {name} to a new device", { name: seat.name })}
              onClick={() => move(seat)}
            >
              {t("New device")}
            </button>
            {!seat.keeper && (
              <button
                type="button"
                class="small"
                aria-label={t("Remove {name}", { name: seat.name })}
                onClick={() => remove(seat)}
              >
                {t("Remove")}
              </button>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

function move({ id, name, keeper }: SeatView): void {
  const title = t("{name}’s seat", { name });
  async function makeLink(renew: boolean) {
    const link: Link = await (await call(renew ? `seats/${id}/move?renew` : `seats/${id}/move`, {})).json();
    const words = keeper
      ? t("Whoever opens this is the Keeper. Keep it to yourself.")
      : t("Give this to {name} alone. Their old devices are shut out.", { name });
    openDialog(
      title,
      <div class="stack">
        <p>{words}</p>
        <LinkToShare link={link} />
      </div>,
    );
  }
  openDialog(
    title,
    keeper
      ? (
        <Form button={t("Make the link")} submit={() => makeLink(false)} quick>
          <p>{t("This makes a link that opens the Keeper’s seat on another device. This one stays in.")}</p>
        </Form>
      )
      : (
        <ShutOut button={t("Shut out and make a link")} submit={makeLink}>
          {t("Every device that {name} has used is shut out at once, and you get a new link to give them.", { name })}
        </ShutOut>
      ),
  );
}

function remove({ id, name }: SeatView): void {
  const label = t("Remove {name}", { name });
  const submit = (renew: boolean) => send({ type: "remove-seat", seat: id, renew_invite: renew }).then(closeDialog);
  openDialog(
    label,
    <ShutOut button={label} submit={submit}>{t("They are shut out at once, and their investigator stays.")}</ShutOut>,
  );
}

/** Whoever is shut out may still have the invite, in a chat or a browser's history. */
function ShutOut({ button, submit, children }: {
  button: string;
  submit: (renew: boolean) => Promise<void>;
  children: string;
}) {
  const renew = useSignal(true);
  return (
    <Form button={button} submit={() => submit(renew.value)}>
      <p>{children}</p>
      <label class="flag">
        <input type="checkbox" checked={renew.value} onChange={() => renew.value = !renew.value} />
        <span>
          {t("Renew the invite too")}{" "}
          <small>{t("Otherwise the old invite still lets them join under another name. Other seats are kept.")}</small>
        </span>
      </label>
    </Form>
  );
}
