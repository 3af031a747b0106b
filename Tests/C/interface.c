// What chessmedia.h promises to a C program. It prints only what fails.
#define _GNU_SOURCE
#include <chessmedia.h>
#include <fontconfig/fontconfig.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define EXPECT(condition) expect(condition, #condition, __LINE__)

static chessmedia_renderer *renderer;
static int failures;

static void expect(bool holds, const char *condition, int line) {
  if (!holds) printf("interface.c:%d: %s\n", line, condition);
  failures += !holds;
}

static chessmedia_request *request_of(const char *text) { return chessmedia_request_of_text(text, strlen(text)); }

// Frees the request first, since a result must not depend on it.
static chessmedia_result *image(chessmedia_request *request) {
  chessmedia_result *result = chessmedia_image(renderer, request);
  chessmedia_request_free(request);
  return result;
}

static void a_picture_is_described(void) {
  chessmedia_request *request = request_of("[White \"Émile\"]\n[Black \"丁立人\"]\n\n1. e4 *");
  chessmedia_request_set(request, "size", "128");
  chessmedia_request_set(request, "delay", "2");
  chessmedia_result *result = image(request);
  EXPECT(!result->error && memcmp(result->bytes, "\x89PNG", 4) == 0);
  EXPECT(strcmp(result->media_type, "image/png") == 0 && result->width == 128 && result->height > 128);
  EXPECT(strstr(result->alt_text, "Black to move.") != NULL);
  EXPECT(result->notice_count >= 1 && strcmp(result->notices[0], "\"delay\" does nothing in a still") == 0);
  chessmedia_result_free(result);
}

static void errors_are_data(void) {
  chessmedia_result *result = image(request_of("1. e4\n  e4"));
  EXPECT(result->error->kind == CHESSMEDIA_BAD_INPUT && result->error->line == 2 && result->error->column == 3);
  EXPECT(result->size == 0 && !result->media_type);
  chessmedia_result_free(result);

  chessmedia_request *request = request_of("1. e4");
  chessmedia_request_set(request, "sise", "128");
  result = image(request);
  EXPECT(result->error->kind == CHESSMEDIA_BAD_OPTION);
  EXPECT(strcmp(result->error->message, "unknown option \"sise\"; did you mean \"size\"?") == 0);
  chessmedia_result_free(result);

  request = request_of("1. e4");
  chessmedia_request_cancel(request);
  result = image(request);
  EXPECT(result->error->kind == CHESSMEDIA_CANCELLED);
  chessmedia_result_free(result);
}

static void reading_goes_on_where_it_stopped(void) {
  chessmedia_request *request = request_of("1. e4 *\n\n1. d4 *\n\n1. c4 *\n");
  const char *starts[] = {"{\"game\": 1,", "{\"game\": 3,", ""};
  for (size_t i = 0; i < 3; i++) {
    chessmedia_result *result = chessmedia_read(request, 2);
    EXPECT(!result->error && (result->size == 0) == (i == 2));
    EXPECT(memcmp(result->bytes, starts[i], strlen(starts[i])) == 0);
    chessmedia_result_free(result);
  }
  chessmedia_request_free(request);
}

// The environment, the locale, the fonts and the treatment of each standard signal, as text.
static char *describe_host(void) {
  char *text;
  size_t size;
  FILE *stream = open_memstream(&text, &size);
  for (char **entry = environ; *entry; entry++) fputs(*entry, stream);
  FcFontSet *added = FcConfigGetFonts(NULL, FcSetApplication);
  fprintf(stream, "%s %p %d", setlocale(LC_ALL, NULL), (void *)FcConfigGetCurrent(), added ? added->nfont : 0);
  sigset_t blocked;
  sigprocmask(SIG_BLOCK, NULL, &blocked);
  for (int number = 1; number < 32; number++) {
    struct sigaction action = {0};
    sigaction(number, NULL, &action);
    fprintf(stream, " %jx %d", (uintmax_t)(uintptr_t)action.sa_handler, sigismember(&blocked, number));
  }
  fclose(stream);
  return text;
}

int main(void) {
  struct sigaction on_crash;
  sigaction(SIGSEGV, NULL, &on_crash);
  EXPECT(on_crash.sa_handler == SIG_DFL);

  char *before = describe_host();
  renderer = chessmedia_renderer_new();
  a_picture_is_described();
  errors_are_data();
  reading_goes_on_where_it_stopped();
  chessmedia_renderer_free(renderer);
  char *after = describe_host();
  EXPECT(strcmp(before, after) == 0);
  free(before);
  free(after);

  EXPECT(strstr(chessmedia_options(), "\"name\": \"max-bytes\"") != NULL);
  chessmedia_result_free(NULL);
  chessmedia_request_free(NULL);
  chessmedia_renderer_free(NULL);
  return failures != 0;
}
