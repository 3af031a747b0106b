"""Copies a library with all that it needs.

auditwheel cannot do this here: it expects GLib and X11 of every system, and a minimal one has neither.
"""

import hashlib
import os
import platform
import re
import shutil
import subprocess
from pathlib import Path

# What every system with glibc and Python has.
SYSTEM = re.compile(r"(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|util|gcc_s|stdc\+\+|z))\.so")


def bundle(library: Path, replacements: list[Path], folder: Path) -> list[Path]:
    """Fills a folder, and returns the files that went into it: the system's, or their replacements.

    The copies get names of their own, so that the loader never takes one for the host's library, nor the
    host's for one of them.
    """
    originals = _dependencies(library, replacements)
    names = {name: _private_name(name, path) for name, path in originals.items()}
    folder.mkdir(parents=True)
    _run("strip", "--strip-unneeded", "-o", folder / library.name, library)
    for name, path in originals.items():
        shutil.copyfile(path, folder / names[name])
    for copy in folder.iterdir():
        # One change at a time: older versions of patchelf corrupt a file when they are combined.
        _run("patchelf", "--set-soname", copy.name, copy)
        for needed in _run("patchelf", "--print-needed", copy).split():
            if needed in names:
                _run("patchelf", "--replace-needed", needed, names[needed], copy)
        # Unlike a RUNPATH, an RPATH comes before LD_LIBRARY_PATH.
        _run("patchelf", "--force-rpath", "--set-rpath", "$ORIGIN", copy)
    return list(originals.values())


def platform_tag(folder: Path) -> str:
    """For the oldest glibc that has every symbol which the libraries ask for."""
    headers = _run("objdump", "--private-headers", *folder.iterdir())
    minor = max(int(number) for number in re.findall(r"\bGLIBC_2\.(\d+)", headers))
    return f"manylinux_2_{minor}_{platform.machine()}"


def _dependencies(library: Path, replacements: list[Path]) -> dict[str, Path]:
    search = {"PATH": os.defpath, "LD_LIBRARY_PATH": ":".join(str(file.parent) for file in replacements)}
    listing = subprocess.check_output(["ldd", "-r", library], env=search, stderr=subprocess.STDOUT, text=True)
    if lost := re.findall(r"undefined symbol: (\w+)", listing):
        raise SystemExit(f"No library has {', '.join(lost)}. Does Python/bundler/recipes.py leave that out?")
    found = {}
    for name, place in re.findall(r"^\s*(\S+) => (not found|/.*(?= \(0x))", listing, re.MULTILINE):
        if place == "not found" or name.startswith("libswift"):
            raise SystemExit(f"{library} needs {name}, which cannot go into the wheel")
        if not SYSTEM.match(name):
            found[name] = Path(place)
    return found


def _private_name(name: str, path: Path) -> str:
    digest = hashlib.sha256(path.read_bytes()).hexdigest()[:8]
    return name.replace(".so", f"-chessmedia-{digest}.so", 1)


def _run(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)
