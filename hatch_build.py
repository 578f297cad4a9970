"""Bundles web/ into the package, so that no bundle is committed.

That takes Deno, which fetches the page's libraries from npm. A wheel and a source archive both carry the bundle, so
installing either needs neither.
"""

import os
import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

DENO = "deno==2.9.8"
"""`deno bundle` is experimental, hence the exact pin."""
PAGE = "src/lanthorn/server/page"
BUNDLE = ("bundle", "--quiet", "--platform=browser", "--minify", "--code-splitting")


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

        def run(*arguments: str | Path) -> None:
            subprocess.run([deno, *arguments], cwd=web, check=True, env=os.environ | {"DENO_NO_UPDATE_CHECK": "1"})

        with TemporaryDirectory() as scratch:
            run(*BUNDLE, f"--outdir={scratch}", "main.tsx")
            shutil.copy(Path(scratch, "main.css"), page)  # It has every chunk's styles too.
            tie_first_chunks(Path(scratch))
            run(*BUNDLE, f"--outdir={page}", Path(scratch, "main.js"))
        run("run", "--quiet", "--allow-read", f"--allow-write={page}", "lower_styles.js", page / "main.css")
        preload_chunks(page)


def imports_of(script: Path) -> list[str]:
    return re.findall(r'(?:from|import)"\./([^"]+)"', script.read_text("utf-8"))


def tie_first_chunks(folder: Path) -> None:
    """Have whatever imports one of the chunks that main.js starts with import them all, so that bundling joins them.

    The bundler makes a chunk for each set of lazy parts that share a file. The page would start with forty requests.
    """
    first = imports_of(folder / "main.js")
    for script in folder.glob("*-*.js"):
        if script.name not in first and set(first).intersection(imports_of(script)):
            script.write_text("".join(f'import"./{each}";' for each in first) + script.read_text("utf-8"), "utf-8")


def preload_chunks(page: Path) -> None:
    """Have the chunks that main.js starts with fetched beside it, which saves a round trip."""
    chunks = imports_of(page / "main.js")
    links = "".join(f'  <link rel="modulepreload" href="/page/{chunk}">\n  ' for chunk in chunks)
    index = page / "index.html"
    index.write_text(index.read_text("utf-8").replace("</head>", f"{links}</head>"), "utf-8")
