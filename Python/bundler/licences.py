"""The licences of all that the wheel carries, as SPDX names them.

They are read from Debian 12's notices, for the files that go into each library and not for its tools or tests.
"""

OWN = "MIT"
SWIFT_RUNTIME = "Apache-2.0 WITH Swift-exception"

BY_SOURCE = {
    "brotli": "MIT",
    "bzip2": "bzip2-1.0.6",
    "cairo": "(LGPL-2.1-only OR MPL-1.1) AND HPND-sell-variant",
    "expat": "MIT",
    "fontconfig": "HPND-sell-variant",
    "fonts-noto": "OFL-1.1",
    "freetype": "FTL AND MIT AND MIT-open-group AND Zlib",
    "fribidi": "LGPL-2.1-or-later",
    "gdk-pixbuf": "LGPL-2.1-or-later",
    "giflib": "MIT AND ISC",
    "glib2.0": "LGPL-2.1-or-later",
    "graphite2": "(LGPL-2.1-or-later OR MPL-1.1 OR GPL-2.0-or-later)",
    "harfbuzz": "MIT-Modern-Variant AND ISC AND Unicode-DFS-2016",
    "jansson": "MIT",
    "libarchive": "BSD-2-Clause AND BSD-3-Clause AND MIT AND (Apache-2.0 OR CC0-1.0 OR OpenSSL)",
    "libdatrie": "LGPL-2.1-or-later",
    "libffi": "MIT",
    "libjpeg-turbo": "IJG AND BSD-3-Clause AND Zlib",
    "libmicrohttpd": "LGPL-2.1-or-later",
    "libpng1.6": "libpng-2.0",
    "librsvg": "LGPL-2.0-or-later AND Apache-2.0 AND BSD-2-Clause AND BSD-3-Clause AND MIT AND MPL-2.0 AND SunPro"
    " AND Zlib",
    "libselinux": "libselinux-1.0",
    "libthai": "LGPL-2.1-or-later",
    "libwebp": "BSD-3-Clause",
    "libxml2": "MIT AND ISC",
    "libzstd": "(BSD-3-Clause OR GPL-2.0-only) AND MIT",
    "pango1.0": "LGPL-2.1-or-later AND ICU AND TCL AND Unicode-DFS-2016",
    "pcre2": "BSD-3-Clause AND BSD-2-Clause",
    "pixman": "MIT",
    "uchardet": "(LGPL-2.1-or-later OR MPL-1.1 OR GPL-2.0-or-later)",
    "util-linux": "LGPL-2.1-or-later",
    "xz-utils": "LicenseRef-Public-Domain",
}


def expression() -> str:
    """For the metadata: each licence once, and our own first."""
    terms = {term for work in (SWIFT_RUNTIME, *BY_SOURCE.values()) for term in work.split(" AND ")}
    return " AND ".join([OWN, *sorted(terms - {OWN}, key=str.casefold)])
