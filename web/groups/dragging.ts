/** Dragging a character from one group to another. */

import { signal } from "@preact/signals";
import type { Command, GroupView } from "../protocol.ts";
import { attempt } from "../ui/Toast.tsx";

/** The character who is being dragged. */
export const dragged = signal<string | null>(null);

export function draggable(character: string) {
  return {
    draggable: true,
    onDragStart(event: DragEvent) {
      event.dataTransfer!.setData("application/x-lanthorn-character", character); // Safari drags nothing without data.
      event.dataTransfer!.effectAllowed = "move";
      setTimeout(() => dragged.value = character); // Chromium gives up a drag if the page changes as it starts.
    },
    onDragEnd: () => setTimeout(() => dragged.value = null),
  };
}

/** For an element that takes a character into a group, or with none into a new one. */
export function dropTarget(group?: GroupView) {
  const character = dragged.value;
  if (!character || group?.members.includes(character)) return {};
  const characters = [character];
  const command: Command = group
    ? { type: "move-to-group", characters, group: group.id }
    : { type: "split-party", characters };
  return {
    "data-takes-drop": true,
    onDragEnter: (event: DragEvent) => event.preventDefault(),
    onDragOver: (event: DragEvent) => event.preventDefault(),
    onDrop(event: DragEvent) {
      event.preventDefault();
      dragged.value = null;
      attempt(command);
    },
  };
}
