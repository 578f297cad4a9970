/** Leafing through a PDF, and cutting a handout or a map out of a page. */

import { effect, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../link/socket.ts";
import type { Clipped, Clipping, Original, Section } from "../protocol.ts";
import { closeDialog } from "../ui/Dialog.tsx";
import { useAddress } from "../ui/Picture.tsx";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { book, goTo } from "./book.ts";
import { Cropper, type Region } from "./Cropper.tsx";

const KEPT = 12;
const WHOLE_PAGE: Region = [0, 0, 1, 1];

const fetched = new Map<string, Promise<Blob>>();

function fetchPage(note: string, original: Original, number: number): Promise<Blob> {
  const key = `${original.digest} ${number}`;
  if (!fetched.has(key)) {
    const page = call(`module/original/page?${new URLSearchParams({ note, number: String(number) })}`)
      .then((response) => response.blob());
    page.catch(() => fetched.delete(key));
    fetched.set(key, page);
    if (fetched.size > KEPT) fetched.delete(fetched.keys().next().value!);
  }
  return fetched.get(key)!;
}

/** The last page to have arrived. Pages that are leafed past meanwhile are never asked for. */
function usePage(note: string, original: Original, number: number) {
  const [shown, setShown] = useState<{ number: number; picture?: Blob; refusal?: string }>();
  const fetching = useRef(false);
  useEffect(() => {
    if (fetching.current) return;
    if (shown?.number === number) {
      if (shown.picture && number < original.pages!) fetchPage(note, original, number + 1);
      return;
    }
    fetching.current = true;
    fetchPage(note, original, number)
      .then((picture) => ({ picture }), (error) => ({ refusal: wordsOf(error) }))
      .then((answer) => (fetching.current = false, setShown({ number, ...answer })));
  }, [number, shown]);
  return shown;
}

export function OriginalPage({ section, original, first, children }: {
  section: Section;
  original: Original;
  first: number;
  children: ComponentChildren;
}) {
  const [number, setNumber] = useState(first);
  const [region, setRegion] = useState<Region | null>(null);
  const [marking, setMarking] = useState(false);
  const [zoomed, setZoomed] = useState(false);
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
    const wish: Clipping = { section: section.id, kind, page: number, region: region ?? WHOLE_PAGE };
    await call("module/original/clip", wish).then((response) => response.json())
      .then(showCard, (error) => toast(wordsOf(error)));
    busy.value = null;
  }
  return (
    <div class="original">
      <div class="row">
        <button
          type="button"
          aria-label="Previous page"
          aria-disabled={number === 1}
          onClick={() => turnTo(number - 1)}
        >
          ←
        </button>
        <input
          type="number"
          aria-label="Page"
          min={1}
          max={pages}
          value={number}
          onChange={(event) => turnTo(event.currentTarget.valueAsNumber)}
        />
        <span class="muted">/ {pages}</span>
        <button
          type="button"
          aria-label="Next page"
          aria-disabled={number === pages}
          onClick={() => turnTo(number + 1)}
        >
          →
        </button>
        <span class="grow" />
        <button type="button" aria-pressed={zoomed} onClick={() => setZoomed(!zoomed)}>Zoom</button>
        {children}
      </div>
      <div class="original-sheet" ref={scroller} tabIndex={0} role="group" aria-label="The page" aria-busy={!ready}>
        {address
          ? (
            <Cropper region={region} onChange={setRegion} byTouch={marking} zoomed={zoomed}>
              <img src={address} alt={`Page ${shown!.number} of ${original.name}`} draggable={false} />
            </Cropper>
          )
          : <p class="empty" role="status">{ready ? shown.refusal : "Drawing the page…"}</p>}
      </div>
      <div class="row">
        <button type="button" class="original-mark" aria-pressed={marking} onClick={() => setMarking(!marking)}>
          Mark a part
        </button>
        <small class="grow" role="status">
          {region ? "Only what is in the box is used." : "Drag a box round a part of the page, or use all of it."}
        </small>
        <span class="row">
          <button
            type="button"
            class={region ? "primary" : ""}
            aria-busy={busy.value === "handout"}
            onClick={() => make("handout")}
          >
            Make a handout
          </button>
          <button
            type="button"
            class={region ? "primary" : ""}
            aria-busy={busy.value === "map"}
            onClick={() => make("map")}
          >
            Make a map
          </button>
        </span>
      </div>
    </div>
  );
}

/** Turns to the new card, once the edited module has arrived. */
function showCard({ card, section }: Clipped): void {
  closeDialog();
  const stop = effect(() => {
    if (book.value?.cards[card]) queueMicrotask(() => (stop(), goTo(section, { card })));
  });
}
