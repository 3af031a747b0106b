"""Loads libchessmedia, and restates chessmedia.h for ctypes, which lets go of the GIL during every call."""

import ctypes
import os
from ctypes import POINTER, c_bool, c_char_p, c_int, c_size_t, c_void_p

BAD_INPUT = 1
BAD_OPTION = 2


class CError(ctypes.Structure):
    _fields_ = (("kind", c_int), ("message", c_char_p), ("line", c_size_t), ("column", c_size_t))


class CResult(ctypes.Structure):
    _fields_ = (
        ("error", POINTER(CError)),
        ("bytes", POINTER(ctypes.c_char)),
        ("size", c_size_t),
        ("media_type", c_char_p),
        ("alt_text", c_char_p),
        ("width", c_size_t),
        ("height", c_size_t),
        ("notices", POINTER(c_char_p)),
        ("notice_count", c_size_t),
        ("failures", POINTER(CError)),
        ("failure_count", c_size_t),
    )


# Each function's result, and its parameters.
_SIGNATURES: dict[str, tuple[type | None, list[type]]] = {
    "chessmedia_version": (c_char_p, []),
    "chessmedia_request_of_file": (c_void_p, [c_char_p]),
    "chessmedia_request_of_bytes": (c_void_p, [c_char_p, c_size_t]),
    "chessmedia_request_of_text": (c_void_p, [c_char_p, c_size_t]),
    "chessmedia_request_set": (None, [c_void_p, c_char_p, c_char_p]),
    "chessmedia_request_use_keywords": (None, [c_void_p]),
    "chessmedia_request_cancel": (None, [c_void_p]),
    "chessmedia_request_free": (None, [c_void_p]),
    "chessmedia_renderer_new": (c_void_p, []),
    "chessmedia_renderer_free": (None, [c_void_p]),
    "chessmedia_animate": (POINTER(CResult), [c_void_p, c_void_p]),
    "chessmedia_image": (POINTER(CResult), [c_void_p, c_void_p]),
    "chessmedia_sheet": (POINTER(CResult), [c_void_p, c_void_p]),
    "chessmedia_worksheet": (POINTER(CResult), [c_void_p, c_void_p]),
    "chessmedia_animations": (POINTER(CResult), [c_void_p, c_char_p, c_bool]),
    "chessmedia_images": (POINTER(CResult), [c_void_p, c_char_p, c_bool]),
    "chessmedia_thumbnails": (POINTER(CResult), [c_void_p, c_char_p, c_bool]),
    "chessmedia_scenarios": (POINTER(CResult), [c_void_p, c_char_p, c_bool]),
    "chessmedia_book": (POINTER(CResult), [c_void_p, c_void_p, c_char_p]),
    "chessmedia_read": (POINTER(CResult), [c_void_p, c_size_t]),
    "chessmedia_result_free": (None, [POINTER(CResult)]),
    "pgn2gif_main": (c_int, [c_size_t, POINTER(c_char_p)]),
    "pgn2gif_request_set_board": (None, [c_void_p, c_char_p]),
    "pgn2gif_save": (c_int, [c_char_p, c_char_p, c_size_t]),
    "pgn2gif_use_bundled_fonts": (None, [c_char_p]),
}

# A function from each family of libraries that keeps state, and of which the wheel has a copy of its own.
_STATEFUL = ("FcInit", "FT_Init_FreeType", "cairo_create", "g_malloc", "hb_shape")


def _load() -> ctypes.CDLL:
    folder = os.path.dirname(os.path.abspath(__file__))
    # A host that has made such a library global would get our calls, and with them our font settings.
    # Deep binding is not the rule, because it also goes round a preloaded malloc.
    host = ctypes.CDLL(None)
    has_rival = any(hasattr(host, name) for name in _STATEFUL)
    mode = os.RTLD_LOCAL | (os.RTLD_DEEPBIND if has_rival else 0)
    loaded = ctypes.CDLL(os.path.join(folder, "lib", "libchessmedia.so"), mode)
    for name, (result, parameters) in _SIGNATURES.items():
        function = getattr(loaded, name)
        function.restype = result
        function.argtypes = parameters
    loaded.pgn2gif_use_bundled_fonts(os.fsencode(os.path.join(folder, "fonts")))
    return loaded


library: ctypes.CDLL = _load()
version: str = library.chessmedia_version().decode()
