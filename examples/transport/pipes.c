/* A transport in C, over Unix sockets that keep the bounds of a packet. Each direction of a link is one
 * connection, which its sender makes. It reaches only this machine, and takes a dead peer for a closed one.
 *
 *   cc -shared -fPIC -I PREFIX/include pipes.c -o PREFIX/lib/ferry/libferry_pipes.so
 *   FERRY_TRANSPORTS=pipes mpiexec -n 4 ./program
 */
#define _GNU_SOURCE
#include <errno.h>
#include <ferry_netmod.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum { MAX_PAYLOAD = 16 << 10, ADDRESS_LEN = offsetof(struct sockaddr_un, sun_path) + 6 };

/* The kernel picks a name of six bytes, which is in no folder. */
typedef struct { char bytes[ADDRESS_LEN]; } address;
typedef struct { ferry_netmod_name name; address address; } identity;
typedef struct { identity sender; ferry_netmod_header header; uint8_t payload[MAX_PAYLOAD]; } packet;
typedef struct { identity who; int output; } peer;

typedef struct {
    const ferry_netmod_host *host;
    int listener, poller;
    /* A link is an index into peers. */
    peer *peers;
    uint32_t peer_count;
    int *inputs;
    size_t input_count;
    packet in, out;
    /* The bytes of `in` that are still to be handed over. */
    ssize_t waiting;
} endpoint;

static void *grow(void *array, size_t count, size_t size) {
    array = reallocarray(array, count + 1, size);
    if (!array) abort();
    return array;
}

static int watch(endpoint *self, int operation, int descriptor, uint32_t events) {
    return epoll_ctl(self->poller, operation, descriptor, &(struct epoll_event){events, {.fd = descriptor}});
}

static int new_socket(void) { return socket(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK | SOCK_CLOEXEC, 0); }

static void report_errno(const ferry_netmod_host *host) {
    const char *text = strerror(errno);
    host->report(host, FERRY_NETMOD_LEVEL_FAILURE, text, strlen(text));
}

/* The kernel holds what was sent, so there is nothing to wait for. */
static void pipes_close(void *it) {
    endpoint *self = it;
    for (uint32_t link = 0; link < self->peer_count; link++) close(self->peers[link].output);
    for (size_t i = 0; i < self->input_count; i++) close(self->inputs[i]);
    close(self->listener), close(self->poller);
    free(self->peers), free(self->inputs), free(self);
}

static void *pipes_open(const ferry_netmod_host *host, ferry_netmod_properties *properties) {
    endpoint *self = grow(NULL, 0, sizeof *self);
    *self = (endpoint){.host = host, .listener = new_socket(), .poller = epoll_create1(EPOLL_CLOEXEC)};
    socklen_t len = ADDRESS_LEN;
    if (bind(self->listener, &(struct sockaddr){AF_UNIX}, sizeof(sa_family_t)) ||
        getsockname(self->listener, (struct sockaddr *)&self->out.sender.address, &len) ||
        listen(self->listener, SOMAXCONN) || watch(self, EPOLL_CTL_ADD, self->listener, EPOLLIN)) {
        report_errno(host);
        pipes_close(self);
        return NULL;
    }
    *properties = (ferry_netmod_properties){
        .eager_limit = 64 << 10, .bulk_threshold = SIZE_MAX, .get_threshold = SIZE_MAX, .always_flushed = true};
    return self;
}

static size_t pipes_address(void *it, uint8_t *bytes) {
    memcpy(bytes, &((endpoint *)it)->out.sender.address, ADDRESS_LEN);
    return ADDRESS_LEN;
}

static ferry_netmod_status pipes_start(void *it, ferry_netmod_name me, const uint8_t *first, size_t len) {
    ((endpoint *)it)->out.sender.name = me;
    return FERRY_NETMOD_STATUS_DONE;
}

/* A peer's link, or peer_count if it has none. */
static ferry_netmod_link find(endpoint *self, ferry_netmod_name name) {
    ferry_netmod_link link = 0;
    for (; link < self->peer_count; link++) {
        ferry_netmod_name known = self->peers[link].who.name;
        if (known.job == name.job && known.rank == name.rank) break;
    }
    return link;
}

/* Makes the next link, and returns whether it leads anywhere. */
static bool dial(endpoint *self, identity who) {
    int output = new_socket();
    self->peers = grow(self->peers, self->peer_count, sizeof(peer));
    self->peers[self->peer_count++] = (peer){who, output};
    return output >= 0 && !connect(output, (struct sockaddr *)&who.address, ADDRESS_LEN) &&
           !watch(self, EPOLL_CTL_ADD, output, EPOLLONESHOT);
}

static ferry_netmod_status pipes_connect(void *it, ferry_netmod_name name, uint32_t node_rank,
                                         const uint8_t *bytes, size_t len, ferry_netmod_link *link) {
    endpoint *self = it;
    identity who = {name};
    memcpy(&who.address, bytes, len < ADDRESS_LEN ? len : ADDRESS_LEN);
    *link = find(self, name);
    if (*link < self->peer_count || dial(self, who)) return FERRY_NETMOD_STATUS_DONE;
    report_errno(self->host);
    return FERRY_NETMOD_STATUS_FAILED;
}

/* The socket is writable while it has room for more than a whole packet. A sleeper is woken once it is again. */
static uint8_t *pipes_reserve(void *it, ferry_netmod_link link, size_t *len) {
    endpoint *self = it;
    struct pollfd output = {self->peers[link].output, POLLOUT};
    if (*len > MAX_PAYLOAD) *len = MAX_PAYLOAD;
    if (poll(&output, 1, 0) == 1) return self->out.payload;
    watch(self, EPOLL_CTL_MOD, output.fd, EPOLLOUT | EPOLLONESHOT);
    return NULL;
}

static ptrdiff_t pipes_send(void *it, ferry_netmod_link link, const ferry_netmod_header *header,
                            const uint8_t *payload, size_t len) {
    endpoint *self = it;
    if (payload != self->out.payload) {
        if (!pipes_reserve(self, link, &len)) return FERRY_NETMOD_FULL;
        if (len) memcpy(self->out.payload, payload, len);
    }
    self->out.header = *header;
    /* It fails only if the peer has closed. */
    send(self->peers[link].output, &self->out, offsetof(packet, payload) + len, MSG_NOSIGNAL);
    return (ptrdiff_t)len;
}

/* Any user of the machine can connect, and only our own may. */
static void admit(endpoint *self) {
    struct ucred caller;
    int input = accept4(self->listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (input < 0) return;
    if (getsockopt(input, SOL_SOCKET, SO_PEERCRED, &caller, &(socklen_t){sizeof caller}) ||
        caller.uid != geteuid() || watch(self, EPOLL_CTL_ADD, input, EPOLLIN)) {
        close(input);
        return;
    }
    self->inputs = grow(self->inputs, self->input_count, sizeof input);
    self->inputs[self->input_count++] = input;
}

/* epoll takes turns among the descriptors that are ready, so no link is starved. */
static ferry_netmod_event_kind pipes_poll(void *it, ferry_netmod_event *event) {
    endpoint *self = it;
    while (self->waiting <= 0) {
        struct epoll_event ready;
        if (epoll_wait(self->poller, &ready, 1, 0) != 1) return FERRY_NETMOD_EVENT_KIND_IDLE;
        if (ready.data.fd == self->listener) {
            admit(self);
        } else if (ready.events & EPOLLIN) {
            self->waiting = recv(ready.data.fd, &self->in, sizeof self->in, 0);
            if (self->waiting == 0) watch(self, EPOLL_CTL_DEL, ready.data.fd, 0);
        }
    }
    event->name = self->in.sender.name;
    event->link = find(self, event->name);
    if (event->link == self->peer_count) {
        dial(self, self->in.sender);
        return FERRY_NETMOD_EVENT_KIND_CONNECTED;
    }
    event->header = self->in.header;
    event->payload = self->in.payload;
    event->len = (size_t)self->waiting - offsetof(packet, payload);
    return FERRY_NETMOD_EVENT_KIND_FRAME;
}

static void pipes_release(void *it) { ((endpoint *)it)->waiting = 0; }

static bool pipes_flushed(void *it) { return true; }

static int pipes_arm(void *it) {
    endpoint *self = it;
    return self->waiting > 0 ? -1 : self->poller;
}

static void pipes_disarm(void *it) {}

const ferry_netmod_table *ferry_netmod(void) {
    static const ferry_netmod_table table = {
        .version = FERRY_NETMOD_VERSION,
        .open = pipes_open,
        .address = pipes_address,
        .start = pipes_start,
        .connect = pipes_connect,
        .close = pipes_close,
        .send = pipes_send,
        .reserve = pipes_reserve,
        .poll = pipes_poll,
        .release = pipes_release,
        .flushed = pipes_flushed,
        .arm = pipes_arm,
        .disarm = pipes_disarm,
    };
    return &table;
}
