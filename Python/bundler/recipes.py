"""The libraries that the wheel cannot take as Debian 12 built them, and how each is configured instead.

They are the releases that the command uses, with Debian's patches, so that both draw the same pictures.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    package: str
    """The binary package whose library is replaced."""
    release: str
    soname: str
    options: str
    """For `configure`."""
    target: str
    """For `make`, in the target's folder."""
    root: str = "."
    """Where `configure.ac` is."""
    compiler_flags: str = ""


RECIPES = (
    # Debian's needs glibc 2.35 for hypot, and brings X11.
    Recipe(
        package="libcairo2",
        release="1.16.0",
        soname="libcairo.so.2",
        options="--enable-ft --enable-fc --enable-png --enable-pdf --enable-ps --enable-svg --disable-xlib"
        " --disable-xcb --disable-gobject --disable-trace --disable-interpreter",
        target="src/libcairo.la",
    ),
    # Debian's needs glibc 2.36 for arc4random_buf.
    Recipe(
        package="libarchive13",
        release="3.6.2",
        soname="libarchive.so.13",
        options="ac_cv_func_arc4random_buf=no --disable-acl --disable-xattr --without-openssl --without-nettle"
        " --without-xml2 --without-expat --without-lz4 --without-libb2",
        target="libarchive.la",
    ),
    # Debian's brings 13 MB of ICU, which needs the libstdc++ of GCC 12. iconv converts the encodings.
    Recipe(
        package="libxml2",
        release="2.9.14+dfsg",
        soname="libxml2.so.2",
        options="--without-icu --without-python --without-http --without-ftp --without-modules --without-debug"
        " --without-schemas --without-schematron --without-xpath --without-reader --without-writer",
        target="libxml2.la",
    ),
    # Debian's brings 3 MB for TLS, which the service does not speak.
    Recipe(
        package="libmicrohttpd12",
        release="0.9.75",
        soname="libmicrohttpd.so.12",
        options="--disable-https --disable-curl --disable-doc --disable-examples",
        target="src/microhttpd/libmicrohttpd.la",
    ),
    # Debian's needs glibc 2.36 for arc4random_buf. The flag makes `configure` miss it.
    Recipe(
        package="libexpat1",
        release="2.5.0",
        soname="libexpat.so.1",
        options="--with-getrandom --without-docbook --without-xmlwf --without-examples --without-tests",
        target="lib/libexpat.la",
        root="expat",
        compiler_flags="-Werror=implicit-function-declaration",
    ),
)
