/** Leafing through a PDF, and cutting a handout or a map out of a page. */

import { effect, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../link/language.ts";
import { call } from "../link/socket.ts";
import type { Clipped, Clipping, Original, Section } from "../protocol.ts";
import { closeDialog } from "../ui/Dialog.tsx";
import { useAddress } from "../ui/Picture.tsx";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { book, goTo } from "./book.ts";
import { Cropper, type Region } from "./Cropper.tsx";
import { usePage } from "./usePage.ts";

const SIZES = ["original-whole", "original-wide", "original-double"];
const WHOLE_PAGE: Region = [0, 0, 1, 1];

export function OriginalPage({ section, original, first, children }: {
  section: Section;
  original: Original;
  first: number;
  children: ComponentChildren;
}) {
  const [number, setNumber] = useState(first);
  const [region, setRegion] = useState<Region | null>(null);
  const [marking, setMarking] = useState(false);
  const [zoom, setZoom] = useState(1);
  const busy = useSignal<Clipping["kind"] | null>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const shown = usePage(section.file, original, number);
  const address = useAddress(shown?.picture);
  const ready = shown?.number === number;
  const pages = original.pages!;

  useEffect(() => {
    setRegion(null);
    scroller.current!.scrollTop = 0;
  }, [shown]);

  function turnTo(page: number) {
    if (Number.isInteger(page) && page >= 1 && page <= pages) setNumber(page);
  }
  async function make(kind: Clipping["kind"]) {
    if (busy.value || !ready) return;
    busy.value = kind;
    const clipping: Clipping = { section: section.id, kind, page: number, region: region ?? WHOLE_PAGE };
    await call("module/original/clip", clipping).then((response) => response.json())
      .then(showCard, (error) => toast(wordsOf(error)));
    busy.value = null;
  }
  return (
    <div class="original">
      <div class="row">
        <Step label={t("Previous page")} sign="←" to={number - 1} from={1} upTo={pages} go={setNumber} />
        <input
          type="number"
          aria-label={t("Page")}
          min={1}
          max={pages}
          value={number}
          onChange={(event) => turnTo(event.currentTarget.valueAsNumber)}
        />
        <span class="muted">/ {pages}</span>
        <Step label={t("Next page")} sign="→" to={number + 1} from={1} upTo={pages} go={setNumber} />
        <span class="grow" />
        <Step label={t("Smaller")} sign="−" to={zoom - 1} from={0} upTo={SIZES.length - 1} go={setZoom} />
        <Step label={t("Larger")} sign="+" to={zoom + 1} from={0} upTo={SIZES.length - 1} go={setZoom} />
      </div>
      <div
        class={`original-sheet ${SIZES[zoom]}`}
        ref={scroller}
        tabIndex={0}
        role="group"
        aria-label={t("The page")}
        aria-busy={!ready}
      >
        {address
          ? (
            <Cropper region={region} onChange={setRegion} byTouch={marking}>
              <img
                src={address}
                alt={t("Page {page} of {file}", { page: shown!.number, file: original.name })}
                draggable={false}
              />
            </Cropper>
          )
          : <p class="empty" role="status">{ready ? shown.refusal : t("Drawing the page…")}</p>}
      </div>
      <div class="row">
        <button type="button" class="original-mark" aria-pressed={marking} onClick={() => setMarking(!marking)}>
          {t("Mark a part")}
        </button>
        {children}
        <small class="grow" role="status">
          {region ? t("Only what is in the box is used.") : t("Drag a box round a part of the page, or use all of it.")}
        </small>
        <span class="row">
          <button
            type="button"
            class={region ? "primary" : ""}
            aria-busy={busy.value === "handout"}
            onClick={() => make("handout")}
          >
            {t("Make a handout")}
          </button>
          <button
            type="button"
            class={region ? "primary" : ""}
            aria-busy={busy.value === "map"}
            onClick={() => make("map")}
          >
            {t("Make a map")}
          </button>
        </span>
      </div>
    </div>
  );
}

/** At the end of its range it keeps the focus, which a disabled button would drop. */
function Step({ label, sign, to, from, upTo, go }: {
  label: string;
  sign: string;
  to: number;
  from: number;
  upTo: number;
  go: (to: number) => void;
}) {
  const beyond = to < from || to > upTo;
  return (
    <button type="button" class="icon" aria-label={label} aria-disabled={beyond} onClick={() => beyond || go(to)}>
      {sign}
    </button>
  );
}

/** Turns to the new card, once the edited module has arrived. */
function showCard({ card, section }: Clipped): void {
  closeDialog();
  const stop = effect(() => {
    if (book.value?.cards[card]) queueMicrotask(() => (stop(), goTo(section, { card })));
  });
}
