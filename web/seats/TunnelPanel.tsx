/** In the invite: how the tunnel stands, and for the host the way to open and close it. */

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { recall } from "../link/address.ts";
import { requestJson } from "../link/http.ts";
import { inLanguage, rich, t } from "../link/language.ts";
import { tunnel } from "../link/views.ts";
import type { OfferedService, SharingOptions } from "../protocol.ts";
import { copyFrom } from "../ui/copy.ts";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { useLoaded } from "../ui/useLoaded.ts";
import "./tunnel.css";

const STATES = {
  starting: t("Opening the shared link…"),
  up: t("The shared link is up. It works from anywhere."),
  down: t("The shared link is down. Trying again…"),
};

function sharing(wanted?: { via: OfferedService["via"] | null }): Promise<SharingOptions> {
  return requestJson(inLanguage("/internal/sharing"), recall("host"), wanted);
}

function share(via: OfferedService["via"] | null): void {
  sharing({ via }).catch((error) => toast(wordsOf(error)));
}

export function TunnelPanel() {
  const status = tunnel.value;
  const choosing = useSignal(false);
  // A Keeper who is not the host has no key, or an old one.
  const options = useLoaded(
    async () => recall("host") ? await sharing().catch(() => null) : null,
    [status, choosing.value],
  );
  if (!status || status.state === "off") {
    if (!options) return null;
    return choosing.value
      ? <Choices options={options} />
      : <button type="button" onClick={() => choosing.value = true}>{t("Share over the internet…")}</button>;
  }
  const service = options?.services.find(({ via }) => via === status.via);
  return (
    <div class="tunnel stack">
      <div class="row">
        <p class={`grow ${status.state}`} role="status">
          {STATES[status.state]} {service && <small>{t("Through {service}", { service: service.name })}</small>}
        </p>
        {options && <button type="button" onClick={() => share(null)}>{t("Stop sharing")}</button>}
      </div>
      {options?.approval && (
        <p>
          {rich("It waits for you to {allow}.", {
            allow: <a href={options.approval} target="_blank" rel="noreferrer">{t("allow it in your account")}</a>,
          })}
        </p>
      )}
      {options?.last_words && <pre>{options.last_words}</pre>}
    </div>
  );
}

function Choices({ options: { services, install } }: { options: SharingOptions }) {
  const line = useRef<HTMLInputElement>(null);
  return (
    <div class="tunnel stack">
      {services.map(({ via, name, notice }, place) => (
        <div class="service" key={via}>
          <p>{notice}</p>
          <button type="button" class={place ? "" : "primary"} onClick={() => share(via)}>
            {t("Share through {service}", { service: name })}
          </button>
        </div>
      ))}
      {install && (
        <div class="service">
          <p>
            {services.length
              ? t("Cloudflare is quicker, and needs no account. To use it, run this on the host’s computer:")
              : t("Sharing needs Cloudflare’s free program. Run this on the host’s computer, and open Invite again:")}
          </p>
          <div class="row">
            <input ref={line} class="grow" readOnly aria-label={t("Install line")} value={install} />
            <button type="button" onClick={() => copyFrom(line.current!)}>{t("Copy")}</button>
          </div>
        </div>
      )}
    </div>
  );
}
