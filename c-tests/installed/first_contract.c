/* The example transport with a table of version 1, which ends where the readable memory does. */
#define ferry_netmod current_netmod
#include "../../examples/transport/pipes.c"
#undef ferry_netmod

#include <sys/mman.h>

const void *ferry_netmod(void) {
    size_t page = (size_t)getpagesize(), len = offsetof(ferry_netmod_table, abandon);
    char *memory = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED || mprotect(memory + page, page, PROT_NONE)) abort();
    ferry_netmod_table table = *current_netmod();
    table.version = 1;
    return memcpy(memory + page - len, &table, len);
}
