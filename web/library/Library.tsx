/** All that the host's other tables offer, in one list, so that anything is one more click away. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { internal, recall, tableId } from "../link/address.ts";
import { requestJson } from "../link/http.ts";
import { inLanguage, plural, t } from "../link/language.ts";
import type { CopyRequest, LibraryOffer, LibraryOffers, ListedTable, Lobby } from "../protocol.ts";
import { shieldTap } from "../ui/TapShield.tsx";
import { wordsOf } from "../ui/Toast.tsx";

type Kind = LibraryOffer["kind"];

interface Lender {
  table: ListedTable;
  offers: LibraryOffer[];
  fault?: string;
}

const KINDS: Record<Kind, string> = {
  character: t("Characters"),
  module: t("Modules"),
  spell: t("Spells"),
  tome: t("Tomes"),
  sound: t("Sounds"),
  settings: t("Settings"),
};
/** Of one kind at one table, until more are asked for. */
const FIRST_FEW = 12;

function asHost<T>(path: string, body?: unknown): Promise<T> {
  return requestJson<T>(inLanguage(path), recall("host"), body);
}

/** One table after another, the newest first and the archived last. */
async function* lenders(): AsyncGenerator<Lender> {
  const { tables } = await asHost<Lobby>("/internal/lobby");
  const others = tables.filter(({ id, damaged, newer }) => id !== tableId && !damaged && !newer);
  for (const table of others.toSorted((one, other) => +!!one.archived - +!!other.archived)) {
    yield await asHost<LibraryOffers>(`/internal/tables/${table.id}/library`).then(
      ({ offers }) => ({ table, offers }),
      (error) => ({ table, offers: [], fault: wordsOf(error) }),
    );
  }
}

const levelled = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export function Library({ first }: { first?: Kind }) {
  const kind = useSignal(first), sought = useSignal("");
  const found = useSignal<Lender[]>([]), loading = useSignal(true), fault = useSignal("");
  useEffect(() => {
    let wanted = true;
    async function load() {
      for await (const lender of lenders()) {
        if (!wanted) return;
        found.value = [...found.value, lender];
      }
    }
    load().catch((error) => fault.value = wordsOf(error)).finally(() => loading.value = false);
    return () => void (wanted = false);
  }, []);

  const words = levelled(sought.value).split(/\s+/);
  const fits = (table: ListedTable, offer: LibraryOffer) =>
    offer.kind === (kind.value ?? offer.kind) &&
    words.every((word) => levelled(`${offer.name} ${offer.detail} ${table.name}`).includes(word));
  const shown = found.value
    .map((lender) => ({ ...lender, offers: lender.offers.filter((offer) => fits(lender.table, offer)) }))
    .filter((lender) => lender.offers.length || lender.fault);
  return (
    <div class="library">
      <div class="row">
        <input
          type="search"
          class="grow"
          data-first
          aria-label={t("Search the library")}
          placeholder={t("Search the library")}
          value={sought}
          onInput={(event) => sought.value = event.currentTarget.value}
        />
        {[undefined, ...Object.keys(KINDS) as Kind[]].map((each) => (
          <button
            type="button"
            key={each}
            class="small"
            aria-pressed={each === kind.value}
            onClick={() => kind.value = each}
          >
            {each ? KINDS[each] : t("Everything")}
          </button>
        ))}
      </div>
      {fault.value && <p class="refusal" role="alert">{fault}</p>}
      {shown.map((lender) => <OtherTable key={lender.table.id} {...lender} />)}
      {loading.value
        ? <p class="empty" aria-busy>{t("Loading…")}</p>
        : !shown.length && !fault.value && (
          <p class="empty">
            {found.value.length
              ? t("Your other tables have nothing like that.")
              : t("This is your only table. When you have others, their things are offered here.")}
          </p>
        )}
    </div>
  );
}

function OtherTable({ table, offers, fault }: Lender) {
  return (
    <section aria-label={table.name}>
      <h3>
        <span dir="auto">{table.name}</span>{" "}
        <small>{table.archived ? t("{rules} · archived", { rules: table.rules }) : table.rules}</small>
      </h3>
      {fault && <p class="refusal">{fault}</p>}
      {(Object.keys(KINDS) as Kind[]).map((kind) => (
        <OfKind
          key={kind}
          table={table}
          kind={kind}
          offers={offers.filter((offer) => offer.kind === kind)}
        />
      ))}
    </section>
  );
}

function OfKind({ table, kind, offers }: { table: ListedTable; kind: Kind; offers: LibraryOffer[] }) {
  const whole = useSignal(false);
  const listed = whole.value ? offers : offers.slice(0, FIRST_FEW);
  return !offers.length ? null : (
    <div class="library-kind">
      <h4 class="label">{KINDS[kind]}</h4>
      <ul class="rows">
        {listed.map((offer) => <Offer key={offer.id} source={table.id} offer={offer} />)}
        {listed.length < offers.length && (
          <li>
            <button type="button" class="small plain" onClick={() => whole.value = true}>
              {plural("Show {count} more", "Show {count} more", offers.length - listed.length)}
            </button>
          </li>
        )}
      </ul>
    </div>
  );
}

const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

function Offer({ source, offer }: { source: string; offer: LibraryOffer }) {
  const state = useSignal<"" | "busy" | "copied">(""), fault = useSignal("");
  // It changes only once a copy is known to be made, so that trying again after a lost answer makes no second one.
  const id = useSignal(newId());
  async function copy() {
    if (state.value === "busy") return;
    shieldTap();
    state.value = "busy", fault.value = "";
    try {
      await asHost(
        internal("library"),
        { source, kind: offer.kind, thing: offer.id, id: id.value } satisfies CopyRequest,
      );
      state.value = "copied", id.value = newId();
    } catch (error) {
      state.value = "", fault.value = wordsOf(error);
    }
  }
  return (
    <li>
      <span class="grow">
        <b dir="auto">{offer.name}</b> <small>{offer.detail}</small>
      </span>
      <small role="status" class={fault.value && "refusal"}>
        {state.value === "copied" ? <>✓ {t("Copied to this table")}</> : fault.value}
      </small>
      <button
        type="button"
        class="small"
        aria-label={t("Copy {name}", { name: offer.name })}
        aria-busy={state.value === "busy"}
        onClick={copy}
      >
        {t("Copy", { context: "from another table" })}
      </button>
    </li>
  );
}
