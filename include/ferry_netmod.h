/* The contract between Ferry and its transports.
 * Generated from src/netmod/src/contract.rs by `FERRY_REGENERATE=1 cargo test -p ferry-netmod-suite`. */

#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The version of this contract. Each has only added entries at the table's end, so earlier ones still load.
#define FERRY_NETMOD_VERSION 2

// A payload of up to this many bytes is always taken whole, or not at all.
#define FERRY_NETMOD_WHOLE_PAYLOAD 2048

// The most bytes in an endpoint's address.
#define FERRY_NETMOD_MAX_ADDRESS 320

// The answer of `send` when the link has no room now. Nothing was taken.
#define FERRY_NETMOD_FULL -1

// The `node_rank` of a peer that is on another node, or in another job.
#define FERRY_NETMOD_ELSEWHERE 4294967295

// The importance of a report.
enum ferry_netmod_level
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Shown with `FERRY_DEBUG=1`.
    FERRY_NETMOD_LEVEL_DEBUG,
    // Always shown.
    FERRY_NETMOD_LEVEL_WARNING,
    // The reason for the failure, or the `Lost` event, that the current call returns.
    FERRY_NETMOD_LEVEL_FAILURE,
    // As `Failure`, in an `open` on a machine that has no such hardware. Ferry then takes another
    // transport without a word, unless this one was asked for.
    FERRY_NETMOD_LEVEL_ABSENT,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ferry_netmod_level ferry_netmod_level;
#else
typedef uint32_t ferry_netmod_level;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The result of a call that is not on the path of a frame.
enum ferry_netmod_status
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The call did what was asked.
    FERRY_NETMOD_STATUS_DONE,
    // The transfer has begun. A `Completed` event will carry its token.
    FERRY_NETMOD_STATUS_STARTED,
    // The transport cannot do this on this link. Nothing was changed.
    FERRY_NETMOD_STATUS_REFUSED,
    // The call failed, and its reason was reported at level `Failure`.
    FERRY_NETMOD_STATUS_FAILED,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ferry_netmod_status ferry_netmod_status;
#else
typedef uint32_t ferry_netmod_status;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What `poll` found.
enum ferry_netmod_event_kind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Nothing.
    FERRY_NETMOD_EVENT_KIND_IDLE,
    // A frame on `link`: `header`, `payload` and `len` hold until `release`.
    FERRY_NETMOD_EVENT_KIND_FRAME,
    // `link` leads to the process `name`. It comes before that link's first frame, and may be
    // left out for a link that `connect` has returned.
    FERRY_NETMOD_EVENT_KIND_CONNECTED,
    // The transfer with `token` is over, and its local memory is the caller's again.
    FERRY_NETMOD_EVENT_KIND_COMPLETED,
    // `link` is broken for good, after all frames that did arrive. Its transfers are abandoned.
    // A peer that has closed its endpoint is not lost.
    FERRY_NETMOD_EVENT_KIND_LOST,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ferry_netmod_event_kind ferry_netmod_event_kind;
#else
typedef uint32_t ferry_netmod_event_kind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What the library tells and offers a transport. It outlives the endpoint.
typedef struct ferry_netmod_host {
    // This process's index among its job's processes on this node.
    uint32_t node_rank;
    // The number of those processes.
    uint32_t node_size;
    // Logs `len` bytes of UTF-8.
    void (*report)(const struct ferry_netmod_host *host,
                   ferry_netmod_level level,
                   const char *text,
                   size_t len);
    // The value of the setting with this full name, or null where it has none.
    const char *(*setting)(const struct ferry_netmod_host *host, const char *name);
} ferry_netmod_host;

// What an open endpoint says of itself.
typedef struct ferry_netmod_properties {
    // The largest message that is worth sending before its receive is known to be posted.
    size_t eager_limit;
    // The smallest transfer for which `bulk_send` beats frames.
    size_t bulk_threshold;
    // The smallest transfer for which `get` beats frames although the sender is ready to send them.
    size_t get_threshold;
    // Whether `flushed` is always true, so that the device need not ask.
    bool always_flushed;
} ferry_netmod_properties;

// The name of a process, unique among all jobs.
typedef struct ferry_netmod_name {
    // The job's random id.
    uint64_t job;
    // The process's rank in that job.
    uint32_t rank;
} ferry_netmod_name;

// An endpoint's own small number for a peer. One peer has one link, whichever side connected.
typedef uint32_t ferry_netmod_link;

// The fixed part of every frame. Only the device reads it.
typedef struct ferry_netmod_header {
    // Opaque bits.
    uint64_t words[3];
} ferry_netmod_header;

// The details of an event. Its kind says which fields are set.
typedef struct ferry_netmod_event {
    // The frame's header.
    struct ferry_netmod_header header;
    // The frame's payload.
    const uint8_t *payload;
    // The payload's length.
    size_t len;
    // The completed transfer.
    uint64_t token;
    // The peer at the other end of a new link.
    struct ferry_netmod_name name;
    // The link that the event concerns.
    ferry_netmod_link link;
} ferry_netmod_event;

// A transfer straight between user buffers.
typedef struct ferry_netmod_span {
    // The local memory, which stays valid until the transfer is over.
    uint8_t *data;
    // Its length.
    size_t len;
    // Comes back in the `Completed` event.
    uint64_t token;
} ferry_netmod_span;

// What a peer needs to reach exposed memory. Only the transport reads it.
typedef struct ferry_netmod_key {
    // Opaque bits.
    uint64_t words[2];
} ferry_netmod_key;

// A transport. Its library exports `const ferry_netmod_table *ferry_netmod(void)`.
//
// Calls on one endpoint never overlap, though they may come from different threads. After `start`
// none blocks, apart from `close`. Entries from `bulk_send` on are optional, a group at a time.
typedef struct ferry_netmod_table {
    // `FERRY_NETMOD_VERSION`.
    uint32_t version;
    // Whether it reaches only its own job's processes on this node. Such a transport finds peers by
    // `node_rank`, and only the first process of a node publishes an address.
    bool node_only;
    // Makes an endpoint and fills in `properties`, or reports a failure and returns null.
    void *(*open)(const struct ferry_netmod_host *host, struct ferry_netmod_properties *properties);
    // Writes the bytes that peers need to connect, and returns their number.
    size_t (*address)(void *endpoint, uint8_t *address);
    // Called once, after the job has exchanged addresses. A `node_only` transport gets the address of
    // its node's first process, and may wait for the node's other processes to make this call.
    ferry_netmod_status (*start)(void *endpoint, struct ferry_netmod_name me, const uint8_t *first, size_t len);
    // Gives the link to a peer. Frames may be sent at once; a peer that proves unreachable is `Lost`.
    ferry_netmod_status (*connect)(void *endpoint,
                                   struct ferry_netmod_name peer,
                                   uint32_t node_rank,
                                   const uint8_t *address,
                                   size_t len,
                                   ferry_netmod_link *link);
    // Delivers what `send` and `bulk_send` have taken, within a bounded time, and frees the endpoint.
    void (*close)(void *endpoint);
    // Sends one frame with the header and a leading part of the payload, of a length that suits the
    // transport. Returns that length, or `FERRY_NETMOD_FULL`. Frames arrive once, in order for each link.
    ptrdiff_t (*send)(void *endpoint,
                      ferry_netmod_link link,
                      const struct ferry_netmod_header *header,
                      const uint8_t *payload,
                      size_t len);
    // Gives memory in which to build a payload, and lowers `len` as `send` would; null if the link is
    // full. The next call is a `send` of exactly that memory, which takes it whole.
    uint8_t *(*reserve)(void *endpoint, ferry_netmod_link link, size_t *len);
    // Makes progress, and returns one event. No link is starved.
    ferry_netmod_event_kind (*poll)(void *endpoint, struct ferry_netmod_event *event);
    // Gives back the frame that `poll` returned. Any call but `poll` and `arm` may come in between.
    void (*release)(void *endpoint);
    // Whether everything that was sent will arrive without a further `poll` on this endpoint.
    bool (*flushed)(void *endpoint);
    // Prepares for sleep. Returns a descriptor that becomes readable when `poll` has work or a full
    // link has room, or -1 if that is so already. A wake-up that races with this call may be missed:
    // the device's first sleep is short. Other calls may come before `disarm`.
    int (*arm)(void *endpoint);
    // Follows each `arm`, whatever it returned.
    void (*disarm)(void *endpoint);
    // Sends a span to the peer's `bulk_receive` of the same `tag` and length, which was called before and
    // did not refuse. This call cannot refuse. The span may overtake frames, or fall behind them.
    ferry_netmod_status (*bulk_send)(void *endpoint,
                                     ferry_netmod_link link,
                                     uint64_t tag,
                                     struct ferry_netmod_span span);
    // Names the memory for a `bulk_send`. No two pending receives of an endpoint share a tag.
    ferry_netmod_status (*bulk_receive)(void *endpoint,
                                        ferry_netmod_link link,
                                        uint64_t tag,
                                        struct ferry_netmod_span span);
    // Opens memory to peers' `get` and `put`.
    ferry_netmod_status (*expose)(void *endpoint, uint8_t *data, size_t len, struct ferry_netmod_key *key);
    // Undoes `expose`.
    void (*conceal)(void *endpoint, struct ferry_netmod_key key);
    // Reads a span from `offset` in a peer's exposed memory.
    ferry_netmod_status (*get)(void *endpoint,
                               ferry_netmod_link link,
                               struct ferry_netmod_key key,
                               uint64_t offset,
                               struct ferry_netmod_span span);
    // Writes a span to `offset` in a peer's exposed memory. It is over once the peer can read it.
    ferry_netmod_status (*put)(void *endpoint,
                               ferry_netmod_link link,
                               struct ferry_netmod_key key,
                               uint64_t offset,
                               struct ferry_netmod_span span);
    // Makes a region of zeroed memory that every peer can map, and gives its id.
    ferry_netmod_status (*share)(void *endpoint, size_t len, uint64_t *region);
    // Frees a region that this endpoint made, once no process uses it.
    void (*unshare)(void *endpoint, uint64_t region, size_t len);
    // Maps a region, page-aligned, or reports a failure and returns null.
    uint8_t *(*map)(void *endpoint, uint64_t region, size_t len);
    // Undoes `map`.
    void (*unmap)(void *endpoint, uint8_t *data, size_t len);
    // Wakes a peer if it is armed, after a write to a region that it may be waiting for.
    void (*wake)(void *endpoint, ferry_netmod_link link);
    // Since version 2. Says that the peer is reached over another transport, because this link has stayed
    // silent. Neither `flushed` nor `close` waits for it any more, and it may be reported `Lost`.
    void (*abandon)(void *endpoint, ferry_netmod_link link);
    // Since version 2. Says that nobody waits yet for the next frame on this link. It may be kept to leave
    // with a later one, until the next `poll`, `arm` or `close`.
    void (*expect_more)(void *endpoint, ferry_netmod_link link);
} ferry_netmod_table;

#ifdef __cplusplus
extern "C"
#endif
/* The one symbol that a transport's library exports. */
const ferry_netmod_table *ferry_netmod(void);
