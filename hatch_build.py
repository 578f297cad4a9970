"""Bundles web/ into the package, so that no bundle is committed and installing needs only Python."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundlePage(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        web, page = Path(self.root, "web"), Path(self.root, "src/lanthorn/server/page")
        deno = shutil.which("deno")  # The package's own finder does not work in pip's isolated builds.
        if deno is None:
            raise RuntimeError("The deno program, a build requirement, is not on PATH.")
        shutil.copytree(web / "static", page, dirs_exist_ok=True)
        bundle = [deno, "bundle", "--quiet", "--platform=browser", "--minify", f"--outdir={page}", "main.tsx"]
        subprocess.run(bundle, cwd=web, check=True, env=os.environ | {"DENO_NO_UPDATE_CHECK": "1"})
