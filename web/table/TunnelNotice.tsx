import { signal } from "@preact/signals";
import { recall, remember } from "../link/address.ts";
import { t } from "../link/language.ts";
import { tunnel } from "../link/views.ts";
import { openSeats } from "./Seats.tsx";

/** The latest address that the Keeper has been to fetch. */
const known = signal(recall("shared-address"));

/** For the Keeper, whose own page goes on working when the players' link does not. */
export function TunnelNotice() {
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
