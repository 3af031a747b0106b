"""Builds the libraries of recipes.py from Debian's sources, and keeps them for the next wheel."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from . import debian
from .recipes import RECIPES, Recipe

OLD_GLIBC = Path(__file__).with_name("old-glibc")
# Debian's patches make the generated files look old, but change nothing in them that the libraries need.
KEEP_GENERATED = ("ACLOCAL=:", "AUTOCONF=:", "AUTOHEADER=:", "AUTOMAKE=:")


class Rebuilt(NamedTuple):
    file: Path
    package: debian.Package
    recipe: Recipe


def libraries(cache: Path) -> list[Rebuilt]:
    """Builds those that the cache lacks. There are none for a system other than Debian 12."""
    if not debian.is_bookworm():
        return []
    folders = {recipe: cache / f"{recipe.package}-{_fingerprint(recipe)}" for recipe in RECIPES}
    if missing := [recipe for recipe, folder in folders.items() if not folder.exists()]:
        print("Building", ", ".join(recipe.package for recipe in missing), "for glibc 2.34", file=sys.stderr)
        with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
            archive = debian.SourceArchive(Path(scratch, "apt"))
            list(pool.map(lambda recipe: _build(recipe, archive, Path(scratch), folders[recipe]), missing))
    return [
        Rebuilt(
            folder / recipe.soname,
            debian.installed(recipe.package)._replace(version=(folder / "version").read_text()),
            recipe,
        )
        for recipe, folder in folders.items()
    ]


def _fingerprint(recipe: Recipe) -> str:
    """Changes with the recipe and these steps, and when the system takes an update of the package."""
    steps = [file.read_text() for file in (Path(__file__), *sorted(OLD_GLIBC.iterdir()))]
    facts = (recipe, debian.installed(recipe.package), steps)
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:12]


def _build(recipe: Recipe, archive: debian.SourceArchive, scratch: Path, result: Path) -> None:
    source = debian.installed(recipe.package).source
    version = archive.unpack(source, recipe.release, scratch / source)
    root = scratch / source / recipe.root
    target = root / recipe.target
    # Debian's own flags harden the code, and keep the folder's name out of it.
    listed = _run(root, {"DEB_BUILD_PATH": str(root)}, "dpkg-buildflags", "--dump")
    flags = {name: value for name, _, value in (line.partition("=") for line in listed.splitlines())}
    # A copy, because `configure` cannot take a path with spaces.
    old_glibc = shutil.copytree(OLD_GLIBC, root / OLD_GLIBC.name)
    _run(old_glibc, {}, "cc", "-O2", "-fPIC", "-c", "hypot.c")
    flags["CPPFLAGS"] += f" -isystem {old_glibc}"
    flags["CFLAGS"] += f" -g0 {recipe.compiler_flags}"
    flags["LDFLAGS"] += f" -Wl,-z,defs,{old_glibc}/hypot.o,-lm"

    if not (root / "configure").exists():
        _run(root, {}, "autoreconf", "--install")
    common = ("--prefix=/usr", "--sysconfdir=/etc", "--disable-static", "--disable-dependency-tracking")
    _run(root, flags, "./configure", *common, *recipe.options.split())
    _run(target.parent, {}, "make", f"--jobs={os.cpu_count()}", *KEEP_GENERATED, target.name)

    # The folder appears whole, so that an interrupted build is not taken for a finished one.
    partial = result.with_suffix(".partial")
    partial.mkdir(parents=True, exist_ok=True)
    _run(
        target.parent / ".libs", {}, "strip", "--strip-unneeded", "-o", partial / recipe.soname, recipe.soname
    )
    (partial / "version").write_text(version)
    partial.rename(result)


def _run(folder: Path, variables: dict[str, str], *command: str | Path) -> str:
    """Runs apart from the user's compiler settings and search paths, and is silent unless it fails."""
    environment = {"PATH": "/usr/bin:/bin", **variables}
    done = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode:
        raise SystemExit(f"{done.stdout[-2000:]}{done.stderr[-4000:]}{command[0]} failed in {folder}")
    return done.stdout


if __name__ == "__main__":
    libraries(Path(sys.argv[1]).resolve())
