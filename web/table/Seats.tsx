/** Inviting people, and looking after their seats. */

import { signal, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { rich, t } from "../link/language.ts";
import { call, send } from "../link/socket.ts";
import { all, here, tunnel } from "../link/views.ts";
import type { Link, SeatView } from "../protocol.ts";
import { copyFrom } from "../ui/copy.ts";
import { closeDialog, openDialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { lazy } from "../ui/lazy.tsx";
import { attempt } from "../ui/Toast.tsx";
import { useLoaded } from "../ui/useLoaded.ts";
import { Knocks } from "./Knocks.tsx";
import { PresenceDot } from "./PresenceDot.tsx";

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

/** The one that the Keeper found to work, for all the links that follow. */
const homeAddress = signal("");

function ShareLink({ load, opens }: { load: () => Promise<Response>; opens?: boolean }) {
  const link = useLoaded<Link>(async () => await (await load()).json());
  return link ? <LinkToShare link={link} opens={opens} /> : <div class="qr" />;
}

function LinkToShare({ link: likeliest, opens }: { link: Link; opens?: boolean }) {
  const links = [likeliest, ...likeliest.others ?? []];
  const link = links.find(({ url }) => new URL(url).host === homeAddress.value) ?? likeliest;
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <img class="qr" src={link.qr} alt={t("The link as a QR code")} />
      <div class="row">
        <input ref={input} class="grow" readOnly aria-label={t("Link")} value={link.url} />
        <button type="button" class="primary" onClick={() => copyFrom(input.current!)}>{t("Copy")}</button>
        {opens && <a href={link.url} target="_blank" rel="noreferrer">{t("Open", { context: "a link" })}</a>}
      </div>
      {links.length > 1 && (
        <label class="field">
          <span>{t("If phones cannot open it, try another of this computer’s addresses")}</span>
          <select value={new URL(link.url).host} onChange={(event) => homeAddress.value = event.currentTarget.value}>
            {links.map(({ url }) => <option key={url}>{new URL(url).host}</option>)}
          </select>
        </label>
      )}
      {link.local && (
        <p class="refusal">
          {rich(
            "This link works only on this computer. The host can share it, or for phones at home start with {option}.",
            {
              option: <code>--lan</code>, // plain: an option
            },
          )}
        </p>
      )}
    </>
  );
}
