/** What people write is shown in its own direction, and cannot turn our words round, on the screen or on paper. */

import { options } from "preact";

/** As in `lanthorn.text`: control characters but for tabs and line ends, and those that override direction. */
// deno-lint-ignore no-control-regex
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

function printable(child: unknown): unknown {
  if (typeof child === "string") return child.replace(CONTROLS, "");
  return Array.isArray(child) ? child.map(printable) : child;
}

/** From now on this holds for every element that is drawn. Fields and `prose` are taken to hold people's words. */
export function guardText(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const props = vnode.props as { children?: unknown; class?: unknown; dir?: string };
    if (typeof vnode.type === "string") {
      if (props.children) props.children = printable(props.children);
      if (vnode.type === "input" || vnode.type === "textarea" || props.class === "prose") props.dir ??= "auto";
    }
    next?.(vnode);
  };
}
