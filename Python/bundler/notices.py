"""Collects the licence notices of all that the wheel carries, from the system that builds it."""

import json
import platform
import re
import shutil
import subprocess
from pathlib import Path

COMMON = Path("/usr/share/common-licenses")
PREFACE = """\
chessmedia's own code and art are under the MIT licence. This wheel also carries the works below. Each
one's notice is in this folder under its package's name, and the licences that those refer to are in
common-licenses/.

The Swift runtime (swift.txt) is linked into libchessmedia.so. All other files are those of
{system}, where `apt-get source SOURCE=VERSION` fetches their code. Only their names and
search paths are changed, and each library in ../lib can be replaced with a build of your own.

package | source=version | files
"""


def collect(files: list[Path], folder: Path) -> None:
    """Fills a folder. A file that has no notice fails the build."""
    owners: dict[str, list[str]] = {}
    for file in files:
        owners.setdefault(_owner(file), []).append(file.name)
    (folder / "common-licenses").mkdir(parents=True)
    index = PREFACE.format(system=platform.freedesktop_os_release()["PRETTY_NAME"])
    for package, names in sorted(owners.items()):
        name = package.partition(":")[0]
        notice = Path("/usr/share/doc", name, "copyright").read_bytes()
        (folder / f"{name}.txt").write_bytes(notice)
        for licence in COMMON.iterdir():
            if re.search(rf"common-licenses/{re.escape(licence.name)}\b".encode(), notice):
                shutil.copyfile(licence, folder / "common-licenses" / licence.name)
        source = _query("--show", "--showformat=${source:Package}=${source:Version}", package).stdout
        index += f"{name} | {source} | {' '.join(names)}\n"
    (folder / "README.txt").write_text(index)
    shutil.copyfile(_swift_licence(), folder / "swift.txt")


def _swift_licence() -> Path:
    target = json.loads(subprocess.check_output(["swiftc", "-print-target-info"]))
    return Path(target["paths"]["runtimeResourcePath"]).parent.parent / "share/swift/LICENSE.txt"


def _owner(file: Path) -> str:
    # /lib is a link to /usr/lib, and dpkg knows a file by only one of its two paths.
    real = str(file.resolve())
    for path in (real, real.removeprefix("/usr")):
        if found := _query("--search", path).stdout:
            return found.partition(": ")[0]
    raise SystemExit(f"{file} belongs to no Debian package, so its licence is unknown")


def _query(*words: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["dpkg-query", *words], capture_output=True, text=True, check=False)
