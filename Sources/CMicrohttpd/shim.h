// Swift cannot call variadic C functions, so the two that are needed are wrapped here.
#include <microhttpd.h>

// The library's versions differ in how their enumerations reach Swift. Constants are the same in all.
static const enum MHD_Result mhdYes = MHD_YES, mhdNo = MHD_NO;
static const enum MHD_ValueKind mhdHeaders = MHD_HEADER_KIND, mhdQuery = MHD_GET_ARGUMENT_KIND;
static const enum MHD_ResponseMemoryMode mhdCopy = MHD_RESPMEM_MUST_COPY;

/// Serves on a listening socket from one thread of the library's own.
static inline struct MHD_Daemon *pgn2gif_start_daemon(int socket, unsigned connections, unsigned idleSeconds,
                                                      void *context, MHD_AccessHandlerCallback handle,
                                                      MHD_RequestCompletedCallback completed) {
  return MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, handle, context,
                          MHD_OPTION_LISTEN_SOCKET, socket, MHD_OPTION_CONNECTION_LIMIT, connections,
                          MHD_OPTION_CONNECTION_TIMEOUT, idleSeconds, MHD_OPTION_NOTIFY_COMPLETED, completed,
                          context, MHD_OPTION_END);
}

static inline int pgn2gif_connection_socket(struct MHD_Connection *connection) {
  const union MHD_ConnectionInfo *info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD);
  return info ? info->connect_fd : -1;
}
