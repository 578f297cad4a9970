/** What the address says, and what this browser remembers. */

export const tableId = /^\/t\/([\w-]+)/.exec(location.pathname)?.[1] ?? "";

const fragment = new URLSearchParams(location.hash.slice(1));

// One person's key is taken out of the address bar, where it could be passed on by mistake.
if (fragment.has("host") || fragment.has("seat")) history.replaceState(null, "", location.pathname);

/** The secret that the link carried. */
export function fromLink(name: "host" | "seat" | "invite" | "screen"): string | null {
  return fragment.get(name);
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

export function remember(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`lanthorn.${key}`);
    else localStorage.setItem(`lanthorn.${key}`, value);
  } catch { /* See above. */ }
}
