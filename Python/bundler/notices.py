"""Collects the licence notices of all that the wheel carries, from the system that builds it."""

import json
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

from . import debian, licences
from .rebuild import OLD_GLIBC, Rebuilt

COMMON = Path("/usr/share/common-licenses")
PREFACE = """\
chessmedia's own code and art are under the MIT licence. This wheel also carries the works below. Each
one's notice is in this folder under its package's name, and the licences that those refer to are in
common-licenses/. This software is based in part on the work of the Independent JPEG Group and on that
of the FreeType Team.

The Swift runtime (swift.txt) is linked into libchessmedia.so, and Rust's standard library (Apache-2.0)
into librsvg. All other files are those of {system}, where
`apt-get source SOURCE=VERSION` fetches their code. Their names and search paths are changed, and each
library in ../lib can be replaced with a build of your own.
{rebuilt}
package | source=version | files
"""
REBUILT = """
These were compiled again from that code, unchanged, with the files in {folder}/ and these options:

{options}
"""


def collect(files: list[Path], rebuilt: list[Rebuilt], folder: Path) -> None:
    """Fills a folder. A file that has no notice fails the build."""
    origins = {library.file: library.package for library in rebuilt}
    owners: dict[debian.Package, list[str]] = {}
    for file in files:
        owners.setdefault(origins.get(file) or debian.owner(file), []).append(file.name)
    _check_listed({package.source for package in owners})

    (folder / "common-licenses").mkdir(parents=True)
    index = PREFACE.format(system=platform.freedesktop_os_release()["PRETTY_NAME"], rebuilt=_changes(rebuilt))
    for package, names in sorted(owners.items()):
        _copy_notice(package, folder)
        index += f"{package.name} | {package.source}={package.version} | {' '.join(names)}\n"
    (folder / "README.txt").write_text(index)
    shutil.copyfile(_swift_licence(), folder / "swift.txt")
    if rebuilt:
        shutil.copytree(OLD_GLIBC, folder / OLD_GLIBC.name)


def _check_listed(sources: set[str]) -> None:
    """The metadata are written before anything is built, so they are held against what went in."""
    differences = sources ^ licences.BY_SOURCE.keys()
    if not differences:
        return
    message = f"The wheel and Python/bundler/licences.py differ in {', '.join(sorted(differences))}."
    if debian.is_bookworm():
        raise SystemExit(message)
    print(message, "Its metadata describe a build on Debian 12; its notices are complete.", file=sys.stderr)


def _changes(rebuilt: list[Rebuilt]) -> str:
    options = "\n".join(f"{library.package.source}: {library.recipe.options}" for library in rebuilt)
    return REBUILT.format(folder=OLD_GLIBC.name, options=options) if rebuilt else ""


def _copy_notice(package: debian.Package, folder: Path) -> None:
    notice = Path("/usr/share/doc", package.name, "copyright").read_bytes()
    (folder / f"{package.name}.txt").write_bytes(notice)
    for licence in COMMON.iterdir():
        if re.search(rf"common-licenses/{re.escape(licence.name)}\b".encode(), notice):
            shutil.copyfile(licence, folder / "common-licenses" / licence.name)


def _swift_licence() -> Path:
    target = json.loads(subprocess.check_output(["swiftc", "-print-target-info"]))
    return Path(target["paths"]["runtimeResourcePath"]).parent.parent / "share/swift/LICENSE.txt"
