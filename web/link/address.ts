/** What the address says, and what this browser remembers. */

export const tableId = /^\/t\/([\w-]+)/.exec(location.pathname)?.[1] ?? "";

const fragment = new URLSearchParams(location.hash.slice(1));

// These let anybody in with no question asked, so they leave the address bar, where they could be passed on by mistake.
if (fragment.has("host") || fragment.has("seat")) history.replaceState(null, "", location.pathname);

/** The secret that the link carried. */
export function fromLink(name: "host" | "seat" | "invite" | "screen" | "me" | "guest"): string | null {
  return fragment.get(name);
}

/** Have the address carry this secret in place of any other, or with no name none. */
export function showInAddress(name: "me" | "guest" | null, secret: string): void {
  history.replaceState(null, "", name ? `${location.pathname}#${name}=${secret}` : location.pathname);
}

// A new link pasted over the old one changes only the fragment, which would not load the page again.
addEventListener("hashchange", () => location.reload());

// Storage can be switched off. The page then works until it is closed.
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`lanthorn.${key}`);
  } catch {
    return null;
  }
}

/** All that is remembered under keys that begin so. */
export function recallAll(prefix: string): Array<[key: string, value: string]> {
  try {
    const found = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(`lanthorn.${prefix}`));
    return found.map(([key, value]) => [key.slice("lanthorn.".length), value]);
  } catch {
    return [];
  }
}

export function remember(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`lanthorn.${key}`);
    else localStorage.setItem(`lanthorn.${key}`, value);
  } catch { /* See above. */ }
}

/** One of this table's routes that are the page's own. */
export function internal(path: string): string {
  return `/internal/tables/${tableId}/${path}`;
}
