/** The places where a feature plugs into the page. */

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Aside, Command, LogItem, Panel, PromptView } from "../protocol.ts";
import { bounded } from "./Boundary.tsx";

export interface Tab {
  id: string;
  label: string | (() => string);
  View: ComponentType;
  when?: () => boolean;
  /** Whether there is something new to look at. */
  news?: () => boolean;
}

export interface Tool {
  label: string | (() => string);
  hint?: string;
  run: () => void;
  when?: () => boolean;
  /** Where it is listed. Those in "Cast" are also offered wherever a character can be added. */
  group?: string;
}

/** One kind of thing that the server's search finds. */
export interface SearchKind {
  kind: string;
  /** The heading of its hits. */
  label: string;
  /** Bring its tab forward. The element with `data-place="KIND:ID"` is then scrolled to, with the words marked. */
  open: (id: string, words: string[]) => void;
}

/** Takes some of the files that the Keeper drops or pastes on the table. */
export interface FileTaker {
  wants: (file: File) => boolean;
  take: (files: File[]) => Promise<void>;
  /** A selector for a dialog of its own, which need not be closed first. */
  within?: string;
}

export interface PageFeature {
  /** Beside the story on a laptop, along the bottom of a phone. */
  tabs?: Tab[];
  /** In the Journal, between its clues and the party’s notes. */
  journalRooms?: Tab[];
  /** In the menu and command palette. */
  tools?: Tool[];
  /** In the same box, once something is typed. */
  searchKinds?: SearchKind[];
  /** Above the story, such as the scene or the fight. */
  banners?: ComponentType[];
  /** Behind the story or in a corner of it, on the shared screen too. */
  scenery?: ComponentType[];
  /** Over the whole of every screen. */
  overlays?: ComponentType[];
  /** Among the Keeper's buttons for a scene. */
  sceneTools?: ComponentType<{ scene: string }>[];
  /** The dialogs that are opened again after a reload, by the `form` that `openDialog` was given. */
  forms?: Array<{ name: string; open: (subject: string) => unknown }>;
  /** At the foot of each of a module's callouts. */
  asideParts?: ComponentType<{ aside: Aside }>[];
  fileTakers?: FileTaker[];
  /** In the notice that the story has ended. */
  farewells?: ComponentType[];
  /** The main picture of the shared screen. */
  stage?: ComponentType[];
  /** On every sheet, below the skills. */
  sheetParts?: ComponentType<{ id: string }>[];
  /** At the foot of every sheet, while it is edited too. */
  sheetFeet?: ComponentType<{ id: string }>[];
  /** In each of a sheet's boxes, above its buttons. */
  panelParts?: ComponentType<{ id: string; panel: Panel }>[];
  /** In every form, above its button, given the command as it now stands. */
  formParts?: ComponentType<{ command: Command }>[];
  /** Under a line of the story that is about something, such as a handout. */
  lineParts?: ComponentType<{ item: LogItem }>[];
  /** In every prompt, above its buttons. */
  promptParts?: ComponentType<{ prompt: PromptView }>[];
}

let installed: PageFeature[] = [];

/** Each part gets a boundary of its own, so that a feature that throws takes nothing else with it. */
export function install(features: PageFeature[]): void {
  const guard = (part: unknown) => typeof part === "function" ? bounded(part as ComponentType) : part;
  installed = features.map((feature) =>
    Object.fromEntries(Object.entries(feature).map(([name, parts]) => [name, parts.map(guard)]))
  );
}

export function slot<Name extends keyof PageFeature>(name: Name): NonNullable<PageFeature[Name]> {
  return installed.flatMap((feature): unknown[] => feature[name] ?? []) as NonNullable<PageFeature[Name]>;
}

export function offered<T extends Tab | Tool>(items: T[]): T[] {
  return items.filter((item) => item.when?.() ?? true);
}

export function labelOf(item: Tab | Tool): string {
  return typeof item.label === "string" ? item.label : item.label();
}

/** The id of the tab in front. Set it to bring one forward. */
export const frontTab = signal("");
/** The same for the rooms of the Journal. */
export const frontRoom = signal("clues");

/** How often somebody has asked for a tab. */
export const tabEntries = signal(0);

/** Bring a tab forward for somebody who asked for it, and take the keyboard there too. */
export function enterTab(id: string): void {
  frontTab.value = id;
  tabEntries.value++;
}

export function openRoom(id: string): void {
  enterTab("journal");
  frontRoom.value = id;
}
