// libjpeg ends the process on an error, unless its handler leaves by longjmp, which Swift cannot do.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Writes a JFIF file of native-endian 0xAARRGGBB pixels through a callback. Returns false if libjpeg failed.
bool pgn2gif_jpeg_write(const uint32_t *pixels, uint32_t width, uint32_t height, int quality, void *context,
                        void (*write)(void *context, const uint8_t *bytes, size_t count));
