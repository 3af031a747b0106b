"""What the wheel asks of the system, and what its metadata say that it carries."""

import ctypes
import importlib.metadata
import re
import subprocess
from pathlib import Path

import chessmedia
import pytest

FOLDER = Path(chessmedia.__file__).parent


def test_the_wheel_is_small_and_fits_glibc_2_34(repository):
    (wheel,) = (repository / "dist").glob("chessmedia-*.whl")
    assert "-manylinux_2_34_" in wheel.name and wheel.stat().st_size <= 25_000_000
    headers = subprocess.check_output(["objdump", "-p", *FOLDER.glob("lib/*")], text=True)
    assert max(map(int, re.findall(r"GLIBCXX_3\.4\.(\d+)", headers))) <= 29


def test_the_metadata_name_the_licences_and_none_is_only_the_gpl():
    terms = importlib.metadata.metadata("chessmedia")["License-Expression"].split(" AND ")
    assert terms[0] == "MIT" and {"LGPL-2.1-or-later", "OFL-1.1", "Apache-2.0 WITH Swift-exception"} <= set(
        terms
    )
    assert not [term for term in terms if term.startswith("GPL")]


def test_the_lgpl_libraries_can_be_replaced():
    headers = subprocess.check_output(["objdump", "-p", FOLDER / "lib/libchessmedia.so"], text=True)
    needed = set(re.findall(r"NEEDED +lib(\S+)-chessmedia-", headers))
    assert {"cairo", "glib-2.0", "microhttpd", "pango-1.0", "rsvg-2"} <= needed


@pytest.mark.parametrize("linker", ["bfd", "gold"])
def test_the_older_hypot_is_linked_and_right(repository, linker):
    Path("use.c").write_text("#include <math.h>\nint both(int x) { return hypot(x, 4) + hypotf(x, 4); }")
    sources = ["use.c", repository / "Python/bundler/old-glibc/hypot.c"]
    subprocess.run(
        ["cc", "-shared", "-fPIC", f"-fuse-ld={linker}", *sources, "-lm", "-o", "use.so"], check=True
    )
    symbols = subprocess.check_output(["nm", "-D", "--undefined-only", "use.so"], text=True)
    assert re.findall(r"hypot\S*", symbols) == ["hypot@GLIBC_2.2.5", "hypotf@GLIBC_2.2.5"]
    assert ctypes.CDLL(Path("use.so").resolve()).both(3) == 10
