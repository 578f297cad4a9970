import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { recall, remember } from "../link/address.ts";
import { t } from "../link/language.ts";
import { status } from "../link/socket.ts";
import { here, tunnel } from "../link/views.ts";
import { openSeats } from "./Seats.tsx";

const LONG_MS = 30_000;

/** The latest address that the Keeper has been to fetch. */
const known = signal(recall("shared-address"));

export function TunnelNotice() {
  return here().keeper ? <ForKeeper /> : status.value !== "live" && <ForPlayer />;
}

/** A page at an address that has gone can learn nothing, so all it can do is say what may have happened. */
function ForPlayer() {
  const long = useSignal(false);
  useEffect(() => {
    const timer = setTimeout(() => long.value = true, LONG_MS);
    return () => clearTimeout(timer);
  }, []);
  const words = t("If this goes on, ask your Keeper whether the table has a new link. Your seat is kept.");
  return long.value ? <p class="notice">{words}</p> : null;
}

/** The Keeper's own page goes on working when the players' link does not. */
function ForKeeper() {
  const { state, moved, address = null } = tunnel.value ?? {};
  function invite() {
    remember("shared-address", known.value = address);
    openSeats();
  }
  if (state !== "down" && !(moved && address !== known.value)) return null;
  return (
    <p class="notice">
      <span>
        {state === "down"
          ? t("The shared link is down, so players cannot reach the table. Trying again…")
          : t("The table’s address has changed. Send everybody the new link: they can ask for their seats back.")}
      </span>
      <button type="button" class="primary" onClick={invite}>{t("Show the link")}</button>
    </p>
  );
}
