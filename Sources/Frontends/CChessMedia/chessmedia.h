// Chess games, positions and puzzles as pictures: the C interface of libchessmedia.
//
// All text is UTF-8, and a path is any bytes. No pointer may be NULL unless its comment says so. What you
// pass in is copied, and what you get back is yours until you give it to its own free function. No call
// prints, installs a signal handler, or changes the environment or the fonts of the process.
//
// A request or a renderer serves one call at a time, on any thread; different ones work side by side.
// Your thread needs no large stack: if it has none, a call works on a thread of its own while yours waits.
// Fork only while no call is running, and make new renderers in the child.
#ifndef CHESSMEDIA_H
#define CHESSMEDIA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// A source of games, puzzles or positions, and options.
typedef struct chessmedia_request chessmedia_request;
// Keeps fonts and piece images between calls, so that later ones are much faster than the first.
typedef struct chessmedia_renderer chessmedia_renderer;

typedef enum {
  CHESSMEDIA_BAD_INPUT = 1,   // The source cannot be read, or has a fault.
  CHESSMEDIA_BAD_OPTION = 2,  // An option is unknown, has a bad value, or cannot be met for this game.
  CHESSMEDIA_CANCELLED = 3,
  CHESSMEDIA_FAILED = 4,  // A file cannot be written, an engine died, and the like.
} chessmedia_error_kind;

typedef struct {
  chessmedia_error_kind kind;
  const char *message;
  size_t line;  // From 1, or 0 if the error has no place in the source.
  size_t column;
} chessmedia_error;

// What a call made. It owns everything that it points to.
typedef struct {
  const chessmedia_error *error;  // What ended the call, or NULL.
  const uint8_t *bytes;           // A picture's file, or JSON with an object on each line.
  size_t size;
  const char *media_type;  // Of a picture; otherwise NULL, as is alt_text.
  const char *alt_text;
  size_t width;
  size_t height;
  const char *const *notices;  // What the user should be told.
  size_t notice_count;
  const chessmedia_error *failures;  // The items that a batch had to leave out.
  size_t failure_count;
} chessmedia_result;

// These two strings belong to the library. The second is JSON: each option's name, kind of value, help
// and choices, and the calls that take it; and each format's media type.
const char *chessmedia_version(void);
const char *chessmedia_options(void);

// A source is PGN, a site's JSON, a table, EPD or FENs. A file or bytes may be packed, in any encoding.
chessmedia_request *chessmedia_request_of_file(const char *path);
chessmedia_request *chessmedia_request_of_bytes(const uint8_t *bytes, size_t size);
chessmedia_request *chessmedia_request_of_text(const char *text, size_t size);
// Adds an option as the command takes it, without dashes: "size", "480". A switch takes "true" or
// "false". It is checked by the call that uses the request.
void chessmedia_request_set(chessmedia_request *request, const char *name, const char *value);
// Makes messages spell options as keyword arguments: max_bytes, and not "max-bytes".
void chessmedia_request_use_keywords(chessmedia_request *request);
// Ends the request's running call and all later ones. Any thread may call it, at any time before the free.
void chessmedia_request_cancel(chessmedia_request *request);
void chessmedia_request_free(chessmedia_request *request);  // NULL is allowed.

chessmedia_renderer *chessmedia_renderer_new(void);
void chessmedia_renderer_free(chessmedia_renderer *renderer);  // NULL is allowed.

// No result is NULL. These two draw one game, by default as a GIF and as a PNG.
chessmedia_result *chessmedia_animate(chessmedia_renderer *renderer, chessmedia_request *request);
chessmedia_result *chessmedia_image(chessmedia_renderer *renderer, chessmedia_request *request);
// These put all the chosen games or puzzles into one file: by default a contact sheet as a PNG, and a worksheet
// as a PDF. A faulty one is an error.
chessmedia_result *chessmedia_sheet(chessmedia_renderer *renderer, chessmedia_request *request);
chessmedia_result *chessmedia_worksheet(chessmedia_renderer *renderer, chessmedia_request *request);
// These write the files of every item to a folder, on all cores; thumbnails also to NAME.tar, NAME.pdf or a
// sheet's file. With wants_rows, the bytes describe each file. The source of the last is a scenario file.
chessmedia_result *chessmedia_animations(chessmedia_request *request, const char *output, bool wants_rows);
chessmedia_result *chessmedia_images(chessmedia_request *request, const char *output, bool wants_rows);
chessmedia_result *chessmedia_thumbnails(chessmedia_request *request, const char *output, bool wants_rows);
chessmedia_result *chessmedia_scenarios(chessmedia_request *request, const char *output, bool wants_rows);
// Makes one book of all games. With a NULL output the bytes are a PDF, or in an image's format Markdown that
// holds such images. Otherwise it writes NAME.pdf, or NAME.md and a folder of images. A faulty game is an error.
chessmedia_result *chessmedia_book(chessmedia_renderer *renderer, chessmedia_request *request,
                                   const char *output);
// The next games, at most so many, as `pgn2gif info --json` gives them. After the last, the size is 0.
chessmedia_result *chessmedia_read(chessmedia_request *request, size_t count);
void chessmedia_result_free(chessmedia_result *result);  // NULL is allowed.

#ifdef __cplusplus
}
#endif
#endif
