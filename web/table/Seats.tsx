/** Inviting people, and looking after their seats. */

import { useRef } from "preact/hooks";
import { rich, t } from "../link/language.ts";
import { call } from "../link/socket.ts";
import { all, here } from "../link/views.ts";
import type { Link, SeatView } from "../protocol.ts";
import { perform } from "../ui/Action.tsx";
import { copyFrom } from "../ui/copy.ts";
import { openDialog } from "../ui/Dialog.tsx";
import { attempt } from "../ui/Toast.tsx";
import { useLoaded } from "../ui/useLoaded.ts";
import { PresenceDot } from "./PresenceDot.tsx";

export function openSeats(): void {
  openDialog(t("Invite and seats"), <Seats />);
}

export function openSharedScreen(): void {
  openDialog(
    t("Shared screen"),
    <div class="stack">
      <p>
        {t("Open this on a television at the table. It shows only what every player may know, and can do nothing.")}
      </p>
      <ShareLink load={() => call("screen", {})} opens />
    </div>,
  );
}

function Seats() {
  const { locked, invitation } = here().setup!;
  return (
    <div class="stack">
      <ShareLink key={invitation} load={() => call("invite")} />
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

function move(seat: SeatView): void {
  openDialog(
    t("{name}’s seat", { name: seat.name }),
    <div class="stack">
      <p>
        {seat.keeper
          ? t("Whoever opens this is the Keeper. Keep it to yourself.")
          : t("Give this to {name} alone. Their old device is now shut out.", { name: seat.name })}
      </p>
      <ShareLink load={() => call(`seats/${seat.id}/move`, {})} />
    </div>,
  );
}

function remove(seat: SeatView): void {
  const hint = t(
    "They are shut out at once, and their investigator stays. Renew the link if they must not join again.",
  );
  perform({
    label: t("Remove {name}", { name: seat.name }),
    command: { type: "remove-seat", seat: seat.id },
    hint,
    confirm: true,
  });
}

function ShareLink({ load, opens }: { load: () => Promise<Response>; opens?: boolean }) {
  const link = useLoaded<Link>(async () => await (await load()).json());
  const input = useRef<HTMLInputElement>(null);
  if (!link) return <div class="qr" />;
  return (
    <>
      <img class="qr" src={link.qr} alt={t("The link as a QR code")} />
      <div class="row">
        <input ref={input} class="grow" readOnly aria-label={t("Link")} value={link.url} />
        <button type="button" class="primary" onClick={() => copyFrom(input.current!)}>{t("Copy")}</button>
        {opens && <a href={link.url} target="_blank" rel="noreferrer">{t("Open", { context: "a link" })}</a>}
      </div>
      {link.local && (
        <p class="refusal">
          {rich("This link works only on this computer. For phones on your network, start Lanthorn with {option}.", {
            option: <code>--lan</code>, // plain: an option
          })}
        </p>
      )}
    </>
  );
}
