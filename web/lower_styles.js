/** Rewrites a bundled style sheet for the oldest browsers that we support, which lack `light-dark()` and most nesting. */
// plain file: it runs when the page is built

import { transform } from "lightningcss-wasm";

const version = (major, minor = 0) => major << 16 | minor << 8;
/** static/browser.js turns away what is older. */
const targets = {
  ios_saf: version(16, 4),
  safari: version(16, 4),
  chrome: version(111),
  samsung: version(22),
  firefox: version(121),
};

const [filename] = Deno.args;
Deno.writeFileSync(filename, transform({ filename, code: Deno.readFileSync(filename), minify: true, targets }).code);
