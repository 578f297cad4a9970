/**
 * Let the table go on a home screen. The manifest names no start address, so the browser takes the one in its bar.
 * Call this once that is the seat's own: an iPhone gives the app storage of its own, which starts empty.
 */
export function offerToHomeScreen(title: string): void {
  if (document.querySelector("link[rel=manifest]")) return; // plain: a selector
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "/page/manifest.webmanifest" }),
    Object.assign(document.createElement("link"), { rel: "apple-touch-icon", href: "/page/icon.png" }),
    Object.assign(document.createElement("meta"), { name: "apple-mobile-web-app-title", content: title }),
  );
}
