"""What Debian's package tools know of installed files, and the source code of its packages."""

import platform
import subprocess
import sys
from functools import cmp_to_key
from pathlib import Path
from typing import NamedTuple


class Package(NamedTuple):
    """A binary package, with the name and version of its source."""

    name: str
    source: str
    version: str


def is_bookworm() -> bool:
    """Whether this is Debian 12, whose libraries the recipes and the list of licences describe."""
    system = platform.freedesktop_os_release()
    return (system["ID"], system.get("VERSION_ID")) == ("debian", "12")


def installed(name: str) -> Package:
    fields = "${Package} ${source:Package} ${source:Version}\n"
    return Package(*_output("dpkg-query", "--show", f"--showformat={fields}", name).split()[:3])


def owner(file: Path) -> Package:
    # /lib is a link to /usr/lib, and dpkg knows a file by only one of its two paths.
    real = str(file.resolve())
    for path in (real, real.removeprefix("/usr")):
        found = subprocess.run(["dpkg-query", "--search", path], capture_output=True, text=True, check=False)
        if found.stdout:
            return installed(found.stdout.partition(": ")[0])
    raise SystemExit(f"{file} belongs to no Debian package, so its licence is unknown")


class SourceArchive:
    """The source packages of the mirrors that the system uses. It needs no root, and leaves apt as it was."""

    def __init__(self, folder: Path) -> None:
        line = "--format=deb-src $(REPO_URI) $(RELEASE) main"
        wanted = ("Created-By: Packages", "Component: main")
        lines = _output("apt-get", "indextargets", "--no-release-info", line, *wanted).splitlines()
        (folder / "lists/partial").mkdir(parents=True)
        mirrors = sorted({line for line in lines if line.split()[2].startswith("bookworm")})
        (folder / "sources.list").write_text("\n".join(mirrors) + "\n")
        self._options = [
            f"--option=Dir::Etc::SourceList={folder}/sources.list",
            "--option=Dir::Etc::SourceParts=-",
            f"--option=Dir::State::Lists={folder}/lists",
            f"--option=Dir::Cache={folder}",
        ]
        self._apt("update", folder)

    def unpack(self, source: str, release: str, folder: Path) -> str:
        """Puts the newest revision of a release into a folder, with Debian's patches. Returns its version."""
        for version in self._versions(source, release):
            # A mirror may list a security update before it has the files.
            if self._apt("source", folder.parent, "--download-only", "--only-source", f"{source}={version}"):
                control = folder.parent / f"{source}_{version}.dsc"
                _output("dpkg-source", "-q", "--no-check", "--no-copy", "--extract", control, folder)
                return version
            print(f"{source} {version} could not be fetched; looking for an earlier one.", file=sys.stderr)
        raise SystemExit(f"apt's mirrors did not give the source of {source} {release}")

    def _versions(self, source: str, release: str) -> list[str]:
        rows = [
            row.split(" | ") for row in _output("apt-cache", *self._options, "madison", source).splitlines()
        ]
        versions = {row[1].strip() for row in rows if row[1].strip().startswith(f"{release}-")}
        return sorted(versions, key=cmp_to_key(_newest_first))

    def _apt(self, verb: str, folder: Path, *words: str) -> bool:
        command = ["apt-get", "-qq", *self._options, verb, *words]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if done.returncode:
            print(done.stderr, end="", file=sys.stderr)
        return not done.returncode


def _newest_first(one: str, other: str) -> int:
    is_newer = subprocess.run(["dpkg", "--compare-versions", one, "gt", other], check=False).returncode == 0
    return -1 if is_newer else 1


def _output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)
