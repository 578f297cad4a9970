/** The page and the server ship together, so a page that has outlived its server loads again. Drafts survive that. */

const AGAIN_MS = 30_000;
const RELOADED = "lanthorn.reloaded";

function releaseOf(page: Document): string {
  return page.querySelector<HTMLMetaElement>("meta[name=release]")?.content ?? "";
}

/** A digest of the page's files. */
export const release = releaseOf(document);

/** A cache may hand the old page back, so this is not tried over and over. */
export function loadNewRelease(): void {
  try {
    const [from, at] = sessionStorage.getItem(RELOADED)?.split(" ") ?? [];
    if (from === release && Date.now() - Number(at) < AGAIN_MS) return;
    sessionStorage.setItem(RELOADED, `${release} ${Date.now()}`);
  } catch { /* Storage is switched off. */ }
  location.reload();
}

/** For a page with no socket to tell it. */
export async function checkRelease(): Promise<void> {
  const text = await fetch("/").then((response) => response.text()).catch(() => "");
  const served = releaseOf(new DOMParser().parseFromString(text, "text/html"));
  if (served && served !== release) loadNewRelease();
}
