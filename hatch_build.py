"""Bundles web/ into the package, so that no bundle is committed.

That takes Deno, which fetches the page's libraries from npm. A wheel and a source archive both carry the bundle, so
installing either needs neither.
"""

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

DENO = "deno==2.9.8"
"""`deno bundle` is experimental, hence the exact pin."""
PAGE = "src/lanthorn/server/page"


class BundlePage(BuildHookInterface):
    @property
    def bundled(self) -> bool:
        """Whether this is an unpacked source archive."""
        return Path(self.root, "PKG-INFO").exists() and Path(self.root, PAGE, "main.js").exists()

    def dependencies(self) -> list[str]:
        return [] if self.bundled else [DENO]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.bundled:
            return
        web, page = Path(self.root, "web"), Path(self.root, PAGE)
        deno = shutil.which("deno")  # The package's own finder does not work in pip's isolated builds.
        if deno is None:
            raise RuntimeError("The deno program, a build requirement, is not on PATH.")
        shutil.rmtree(page, ignore_errors=True)
        shutil.copytree(web / "static", page)
        bundle = [deno, "bundle", "--quiet", "--platform=browser", "--minify", "--code-splitting", f"--outdir={page}"]
        lower = [deno, "run", "--quiet", "--allow-read", f"--allow-write={page}", "lower_styles.js"]
        for command in ([*bundle, "main.tsx"], [*lower, page / "main.css"]):
            subprocess.run(command, cwd=web, check=True, env=os.environ | {"DENO_NO_UPDATE_CHECK": "1"})
        for styles in page.glob("*-*.css"):
            styles.unlink()  # main.css has every chunk's styles too.
        preload_chunks(page)


def preload_chunks(page: Path) -> None:
    """Have the chunks that main.js starts with fetched beside it, which saves a round trip."""
    chunks = re.findall(r'(?:from|import)"\./([^"]+)"', (page / "main.js").read_text("utf-8"))
    links = "".join(f'  <link rel="modulepreload" href="/page/{chunk}">\n  ' for chunk in chunks)
    index = page / "index.html"
    index.write_text(index.read_text("utf-8").replace("</head>", f"{links}</head>"), "utf-8")
