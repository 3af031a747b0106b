// libmicrohttpd, loaded when a server starts. Linking it would load GnuTLS and seven more libraries for
// every command, which takes 2 ms. Its variadic functions, which Swift cannot call, are wrapped too.
#include <microhttpd.h>

// The library's versions differ in how their enumerations reach Swift. Constants are the same in all.
static const enum MHD_Result mhdYes = MHD_YES, mhdNo = MHD_NO;
static const enum MHD_ValueKind mhdHeaders = MHD_HEADER_KIND, mhdQuery = MHD_GET_ARGUMENT_KIND;
static const enum MHD_ConnectionNotificationCode mhdOpened = MHD_CONNECTION_NOTIFY_STARTED;

/// Returns NULL, or why the library cannot be loaded. Nothing else here may be called before it succeeds.
const char *http_load(void);

/// Serves on a listening socket from one thread of the library's own.
struct MHD_Daemon *http_start(int socket, unsigned connections, unsigned idleSeconds, void *context,
                              MHD_AccessHandlerCallback handle, MHD_RequestCompletedCallback completed,
                              MHD_NotifyConnectionCallback notify);
/// Stops accepting, and returns the listening socket.
int http_quiesce(struct MHD_Daemon *daemon);
void http_stop(struct MHD_Daemon *daemon);

int http_socket(struct MHD_Connection *connection);
void http_visit_values(struct MHD_Connection *connection, enum MHD_ValueKind kind, MHD_KeyValueIteratorN visit,
                       void *context);
void http_suspend(struct MHD_Connection *connection);
void http_resume(struct MHD_Connection *connection);

/// Takes a copy of the body.
struct MHD_Response *http_response(const void *body, size_t length);
void http_add_header(struct MHD_Response *response, const char *name, const char *value);
/// Queues a response and lets go of it.
enum MHD_Result http_send(struct MHD_Connection *connection, unsigned status, struct MHD_Response *response);
