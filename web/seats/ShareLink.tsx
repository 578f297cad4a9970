/** A link to hand out, as a QR code and as text to copy. */

import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { rich, t } from "../link/language.ts";
import type { Link } from "../protocol.ts";
import { copyFrom } from "../ui/copy.ts";
import { useLoaded } from "../ui/useLoaded.ts";
import "./seats.css";

/** The one that the Keeper found to work, for all the links that follow. */
const homeAddress = signal("");

export function ShareLink({ load, opens }: { load: () => Promise<Response>; opens?: boolean }) {
  const link = useLoaded<Link>(async () => await (await load()).json());
  return link ? <LinkToShare link={link} opens={opens} /> : <div class="qr" />;
}

export function LinkToShare({ link: likeliest, opens }: { link: Link; opens?: boolean }) {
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
