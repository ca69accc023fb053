#include "server.h"

#include "answers.h"
#include "embedded.h"
#include "os/clock.h"
#include "os/listener.h"
#include "os/path.h"

#include <errno.h>
#include <math.h>
#include <microhttpd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A request's body carries the text that the user has typed, and the images that they have chosen.
enum { HEAD_BYTES = 1 << 20, BODY_BYTES = 256 << 20, MOST_CONNECTIONS = 128 };

enum { TOO_LARGE = 413 }; // the library has renamed it

typedef struct MHD_Connection connection;

struct server {
    struct MHD_Daemon *daemon;
    session *state;
    ARRAY(connection *) waiting;
    bool announcing;
};

typedef struct {
    connection *from;
    buffer body;
    json_t *arguments; // the body, once it is whole
    bool waited, too_large;
} request;

static enum MHD_Result send_reply(connection *to, unsigned status, const char *type,
                                  const char *bytes, size_t size)
{
    const char *const headers[][2] = {
        {"Content-Type", type},
        {"Cache-Control", "no-store"},
        {"X-Content-Type-Options", "nosniff"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"Content-Security-Policy", "default-src 'self'"},
    };
    struct MHD_Response *response =
        MHD_create_response_from_buffer(size, (void *)bytes, MHD_RESPMEM_MUST_COPY);
    if (!response)
        return MHD_NO;
    bool ok = true;
    for (int i = 0; ok && i < COUNT_OF(headers); i++)
        ok = MHD_add_response_header(response, headers[i][0], headers[i][1]);
    ok = ok && MHD_queue_response(to, status, response);
    MHD_destroy_response(response);
    return ok ? MHD_YES : MHD_NO;
}

static enum MHD_Result refuse(connection *to, unsigned status, const char *why)
{
    return send_reply(to, status, "text/plain", why, strlen(why));
}

// Takes the value.
static enum MHD_Result send_json(connection *to, json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    json_decref(value);
    enum MHD_Result sent = text
                               ? send_reply(to, MHD_HTTP_OK, "application/json", text, strlen(text))
                               : refuse(to, MHD_HTTP_INTERNAL_SERVER_ERROR, "out of memory\n");
    free(text);
    return sent;
}

// NULL for a kind of file that is not served.
static const char *content_type(const char *path)
{
    static const mark TYPES[] = {{".html", "text/html; charset=utf-8"},
                                 {".css", "text/css"},
                                 {".js", "text/javascript"},
                                 {".svg", "image/svg+xml"}};
    for (int i = 0; i < COUNT_OF(TYPES); i++)
        if (strcmp(TYPES[i].key, path_extension(path)) == 0)
            return TYPES[i].value;
    return NULL;
}

// The page's own files, and under web/ the runtime that it shares with the exports.
static enum MHD_Result send_file(connection *to, const char *path)
{
    bool shared = strncmp(path, "web/", 4) == 0;
    const char *text =
        shared ? embedded_text(RUNTIME_FILES, path + 4) : embedded_text(PAGE_FILES, path);
    const char *type = text ? content_type(path) : NULL;
    return type ? send_reply(to, MHD_HTTP_OK, type, text, strlen(text))
                : refuse(to, MHD_HTTP_NOT_FOUND, "not found\n");
}

// An argument is in the body, which is a JSON object, or else in the URL.
static const char *find_argument(void *user, const char *key)
{
    const request *asked = user;
    const char *value = json_string_value(json_object_get(asked->arguments, key));
    return value ? value : MHD_lookup_connection_value(asked->from, MHD_GET_ARGUMENT_KIND, key);
}

// A page that has the latest edition waits, once, for server_wake. Null says that one is coming.
static enum MHD_Result send_edition(server *http, request *asked)
{
    const char *after = find_argument(asked, "after");
    if (!asked->waited && after && strcmp(after, http->state->edition) == 0) {
        if (!array_push(&http->waiting, asked->from))
            return MHD_NO;
        asked->waited = true;
        MHD_suspend_connection(asked->from);
        return MHD_YES;
    }
    return send_json(asked->from,
                     http->announcing ? json_null() : json_string(http->state->edition));
}

static enum MHD_Result send_answer(server *http, request *asked, answerer *answer)
{
    if (asked->too_large || asked->body.failed)
        return refuse(asked->from, TOO_LARGE, "the request is too large\n");
    asked->arguments = json_loadb(buffer_text(&asked->body), asked->body.size, 0, NULL);
    if (asked->body.size && !asked->arguments)
        return refuse(asked->from, MHD_HTTP_BAD_REQUEST, "the body must be JSON, with no NUL\n");
    return send_json(asked->from, answer(http->state, &(query){find_argument, asked}));
}

// A site whose own name was pointed at this machine still sends that name. Any port will do, so
// that a forwarded one works.
static bool names_loopback(const char *host)
{
    static const char *const NAMES[] = {"127.0.0.1", "localhost", "[::1]"};
    for (int i = 0; host && i < COUNT_OF(NAMES); i++) {
        size_t length = strlen(NAMES[i]);
        if (strncmp(host, NAMES[i], length) == 0 && (!host[length] || host[length] == ':'))
            return true;
    }
    return false;
}

// Browsers say who is asking. Another site may link to the page, but not put the session to work.
static bool is_from_another_site(connection *from)
{
    const char *site = MHD_lookup_connection_value(from, MHD_HEADER_KIND, "Sec-Fetch-Site");
    return site && strcmp(site, "same-origin") != 0 && strcmp(site, "none") != 0;
}

// NULL if it may be answered.
static const char *why_forbidden(connection *from, const char *url)
{
    if (!names_loopback(MHD_lookup_connection_value(from, MHD_HEADER_KIND, "Host")))
        return "open the preview at 127.0.0.1 or localhost\n";
    if (strcmp(url, "/") != 0 && is_from_another_site(from))
        return "only the preview's own page may ask for this\n";
    return NULL;
}

static enum MHD_Result begin_request(connection *from, const char *url, const char *method,
                                     void **context)
{
    const char *why = why_forbidden(from, url);
    if (why)
        return refuse(from, MHD_HTTP_FORBIDDEN, why);
    bool is_question = strcmp(method, "POST") == 0 && find_answerer(url + (*url == '/'));
    if (strcmp(method, "GET") != 0 && !is_question)
        return refuse(from, MHD_HTTP_METHOD_NOT_ALLOWED, "this takes only GET\n");
    request *asked = *context = calloc(1, sizeof *asked);
    if (asked)
        asked->from = from;
    return asked ? MHD_YES : MHD_NO;
}

// It is called for a request's head, for each piece of its body, and at its end.
static enum MHD_Result handle_request(void *user, connection *from, const char *url,
                                      const char *method, const char *version, const char *piece,
                                      size_t *piece_size, void **context)
{
    (void)version;
    request *asked = *context;
    if (!asked)
        return begin_request(from, url, method, context);
    if (*piece_size) {
        asked->too_large |= asked->body.size + *piece_size > BODY_BYTES;
        buffer_add(&asked->body, piece, asked->too_large ? 0 : *piece_size);
        *piece_size = 0;
        return MHD_YES;
    }
    const char *path = url + (*url == '/');
    if (strcmp(path, "edition") == 0)
        return send_edition(user, asked);
    answerer *answer = find_answerer(path);
    return answer ? send_answer(user, asked, answer) : send_file(from, *path ? path : "index.html");
}

static void forget_request(void *user, connection *from, void **context,
                           enum MHD_RequestTerminationCode why)
{
    (void)user, (void)from, (void)why;
    request *asked = *context;
    if (!asked)
        return;
    json_decref(asked->arguments);
    buffer_free(&asked->body);
    free(asked);
}

server *server_start(session *state, int port, sumi_error *error)
{
    server *http = calloc(1, sizeof *http);
    if (!http) {
        fail_memory(error);
        return NULL;
    }
    intptr_t listener = listener_open(port);
    http->state = state;
    if (listener != -1)
        http->daemon = MHD_start_daemon(
            MHD_ALLOW_SUSPEND_RESUME, (uint16_t)port, NULL, NULL, handle_request, http,
            MHD_OPTION_NOTIFY_COMPLETED, forget_request, NULL, MHD_OPTION_LISTEN_SOCKET,
            (MHD_socket)listener, MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HEAD_BYTES,
            MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS, MHD_OPTION_END);
    if (http->daemon)
        return http;
    if (errno == EADDRINUSE)
        fail(error, "port %d is taken; choose another with --port, or any with --port 0", port);
    else
        fail(error, "cannot listen on port %d: %s", port, strerror(errno));
    free(http);
    return NULL;
}

int server_port(const server *http)
{
    return MHD_get_daemon_info(http->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
}

bool server_run(server *http, double seconds, sumi_error *error)
{
    double end = clock_seconds() + seconds;
    while (seconds > 0) {
        if (!MHD_run_wait(http->daemon, (int32_t)ceil(1000 * seconds)))
            return fail(error, "the server failed: %s", strerror(errno));
        seconds = end - clock_seconds();
    }
    return true;
}

void server_wake(server *http)
{
    for (int i = 0; i < http->waiting.count; i++)
        MHD_resume_connection(http->waiting.items[i]);
    http->waiting.count = 0;
}

void server_announce_load(server *http)
{
    http->announcing = true;
    server_wake(http);
    // One turn resumes a connection, the next sends its head, and the last its body.
    for (int turn = 0; turn < 3; turn++)
        MHD_run(http->daemon);
    http->announcing = false;
}

void server_stop(server *http)
{
    server_wake(http);
    MHD_stop_daemon(http->daemon);
    free(http->waiting.items);
    free(http);
}
