// Tells a browser that is too old, in syntax that any can read. Each test is the newest thing that the page needs of one.
// deno-lint-ignore-file no-var no-window
(function () {
  var supports = window.CSS && CSS.supports;
  if (
    supports && CSS.supports("selector(:has(a))") && CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    window.DecompressionStream && [].toSorted
  ) return;
  var notice = document.createElement("p");
  notice.id = "too-old";
  notice.setAttribute("role", "alert");
  notice.style.cssText = "margin: 2em; font: 1.2em/1.5 serif";
  notice.textContent = "This browser is too old for Lanthorn. Update it, or open this link in another. " +
    "Lanthorn needs iOS or Safari 16.4, Chrome 111, Samsung Internet 22, Firefox 121, or anything newer.";
  document.body.appendChild(notice);
})();
