"""Adds to the wheel all that is not Python source: the libraries, fonts, notices and generated keywords."""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface

# Hatchling loads this file by its path, and not as a part of a package.
sys.path.insert(0, str(Path(__file__).parent))

from bundler import keywords, libraries, licences, notices, rebuild  # noqa: E402

FONT_FOLDER = Path("/usr/share/fonts/truetype/noto")
# Pictures' text, books' text, then the figurines and the annotators' signs.
FONTS = (
    "NotoSans-Regular.ttf",
    "NotoSans-Bold.ttf",
    "NotoSerif-Regular.ttf",
    "NotoSerif-Bold.ttf",
    "NotoSerif-Italic.ttf",
    "NotoSansMath-Regular.ttf",
    "NotoSansSymbols-Regular.ttf",
    "NotoSansSymbols2-Regular.ttf",
)


class LicenceHook(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        metadata["license"] = licences.expression()


class BundleHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise SystemExit("chessmedia has no editable install: run `make wheel`, and install that.")
        root = Path(self.root)
        # pip is not the place to ask for a password, so missing packages are only named.
        subprocess.run([root / "scripts/setup", "wheel", "--check"], check=True)
        subprocess.run(["make", "library"], cwd=root, check=True)
        built = root / ".build/release/libchessmedia.so"
        rebuilt = rebuild.libraries(root / ".build/wheel-libraries")

        self._scratch = tempfile.TemporaryDirectory()
        package = Path(self._scratch.name)
        fonts = [FONT_FOLDER / name for name in FONTS]
        originals = libraries.bundle(built, [library.file for library in rebuilt], package / "lib")
        notices.collect(originals + fonts, rebuilt, package / "licenses")
        keywords.write(built, package)

        build_data["pure_python"] = False
        build_data["tag"] = f"py3-none-{libraries.platform_tag(package / 'lib')}"
        files = build_data["force_include"]
        files[str(package)] = "chessmedia"
        files[str(root / "Sources/Frontends/CChessMedia/chessmedia.h")] = "chessmedia/include/chessmedia.h"
        for font in fonts:
            files[str(font)] = f"chessmedia/fonts/{font.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
