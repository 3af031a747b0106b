#include "CHTTP.h"

#include <dlfcn.h>
#include <pthread.h>

#ifdef __APPLE__
#define LIBRARY "libmicrohttpd.12.dylib"
#else
#define LIBRARY "libmicrohttpd.so.12"
#endif

#define CALL(function) ((__typeof__(function) *)dlsym(library, #function))

static void *library;

static void load(void) { library = dlopen(LIBRARY, RTLD_NOW); }

const char *http_load(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  return library ? NULL : LIBRARY " cannot be loaded; install libmicrohttpd";
}

struct MHD_Daemon *http_start(int socket, unsigned connections, unsigned idleSeconds, void *context,
                              MHD_AccessHandlerCallback handle, MHD_RequestCompletedCallback completed,
                              MHD_NotifyConnectionCallback notify) {
  return CALL(MHD_start_daemon)(MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, handle,
                                context, MHD_OPTION_LISTEN_SOCKET, socket, MHD_OPTION_CONNECTION_LIMIT,
                                connections, MHD_OPTION_CONNECTION_TIMEOUT, idleSeconds,
                                MHD_OPTION_NOTIFY_COMPLETED, completed, context,
                                MHD_OPTION_NOTIFY_CONNECTION, notify, context, MHD_OPTION_END);
}

int http_quiesce(struct MHD_Daemon *daemon) { return CALL(MHD_quiesce_daemon)(daemon); }

void http_stop(struct MHD_Daemon *daemon) { CALL(MHD_stop_daemon)(daemon); }

int http_socket(struct MHD_Connection *connection) {
  const union MHD_ConnectionInfo *info =
      CALL(MHD_get_connection_info)(connection, MHD_CONNECTION_INFO_CONNECTION_FD);
  return info ? info->connect_fd : -1;
}

void http_visit_values(struct MHD_Connection *connection, enum MHD_ValueKind kind, MHD_KeyValueIteratorN visit,
                       void *context) {
  CALL(MHD_get_connection_values_n)(connection, kind, visit, context);
}

void http_suspend(struct MHD_Connection *connection) { CALL(MHD_suspend_connection)(connection); }

void http_resume(struct MHD_Connection *connection) { CALL(MHD_resume_connection)(connection); }

struct MHD_Response *http_response(const void *body, size_t length) {
  return CALL(MHD_create_response_from_buffer)(length, (void *)body, MHD_RESPMEM_MUST_COPY);
}

void http_add_header(struct MHD_Response *response, const char *name, const char *value) {
  CALL(MHD_add_response_header)(response, name, value);
}

enum MHD_Result http_send(struct MHD_Connection *connection, unsigned status, struct MHD_Response *response) {
  enum MHD_Result result = CALL(MHD_queue_response)(connection, status, response);
  CALL(MHD_destroy_response)(response);
  return result;
}
