#include "os/listener.h"

#include <errno.h>
#include <winsock2.h>

intptr_t listener_open(int port)
{
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    SOCKET listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener != INVALID_SOCKET &&
        bind(listener, (struct sockaddr *)&address, sizeof address) == 0 &&
        listen(listener, SOMAXCONN) == 0)
        return (intptr_t)listener;
    // WSAEACCES is for a port that a service has to itself, or that Hyper-V has reserved.
    int cause = WSAGetLastError();
    closesocket(listener);
    errno = cause == WSAEADDRINUSE || cause == WSAEACCES ? EADDRINUSE : EIO;
    return -1;
}
