/* Gives a process Ferry's library whenever it asks the loader for an MPI that Ferry stands in for.
 *
 * It is named in LD_AUDIT, so it runs inside the loader of every process of a job. It is C because it
 * must do without a runtime (a second libc would cost each process time, memory and thread-local storage),
 * and must also be built for 32-bit programs, whose loader would otherwise complain about it. */
#include <stddef.h>
#include <stdint.h>

#define EXPORT __attribute__((visibility("default")))
#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* What follows the library folder in our entry of LD_AUDIT. */
static const char OWN_FILE[] = "ferry/audit/$PLATFORM.so";
/* Where the launchers put a process's rank. */
static const char *const RANKS[] = {"PMI_RANK=", "PMIX_RANK=", "SLURM_PROCID="};
/* How the names of MPI libraries begin. Those that are not in the library folder are beyond us. */
static const char *const MPIS[] = {"libmpi.so.", "libmpich.so.", "libmpi_abi.so.", "libmpi_ilp64.so", "libmpi_cray",
                                   "libmpi_gnu", "libmpi_intel", "libmpich_",      "libmpi_ibm.so",   "libmpi_mt.so"};
/* What `libmpi.so` may stand for. Ferry's own folder has both, and there it is the first. */
static const char *const MAJORS[] = {".12", ".40"};

enum { LA_SER_ORIG = 1, AT_FDCWD = -100 };

struct text {
    size_t length;
    char bytes[4096];
};

/* The loader's lock is held whenever these are used. */
static struct text folder, ours, scratch;
static const char *program = "", *loaded_major;
static int silent, only_auditor = 1;

#if defined __x86_64__
enum { WRITE = 1, MPROTECT = 10, FACCESSAT = 269 };
static long system_call(long number, long a, long b, long c) {
    __asm__ volatile("syscall" : "+a"(number) : "D"(a), "S"(b), "d"(c) : "rcx", "r11", "memory");
    return number;
}
#elif defined __i386__
enum { WRITE = 4, FACCESSAT = 307 };
static long system_call(long number, long a, long b, long c) {
    __asm__ volatile("int $0x80" : "+a"(number) : "b"(a), "c"(b), "d"(c) : "memory");
    return number;
}
#elif defined __aarch64__
enum { WRITE = 64, FACCESSAT = 48 };
static long system_call(long number, long a, long b, long c) {
    register long x8 __asm__("x8") = number, x0 __asm__("x0") = a, x1 __asm__("x1") = b, x2 __asm__("x2") = c;
    __asm__ volatile("svc 0" : "+r"(x0) : "r"(x8), "r"(x1), "r"(x2) : "memory");
    return x0;
}
#endif

static int exists(const char *path) { return system_call(FACCESSAT, AT_FDCWD, (long)path, 0) == 0; }

/* The rest of a string that has this beginning, or null. */
static const char *after(const char *string, const char *beginning) {
    while (*beginning)
        if (*string++ != *beginning++) return NULL;
    return string;
}

static const char *append(struct text *text, const char *string, size_t most) {
    while (most-- && *string && text->length < sizeof text->bytes - 1) text->bytes[text->length++] = *string++;
    text->bytes[text->length] = 0;
    return text->bytes;
}

#define JOIN(text, ...) join(text, (const char *const[]){__VA_ARGS__, NULL})
static const char *join(struct text *text, const char *const *parts) {
    for (text->length = 0; *parts; parts++) append(text, *parts, SIZE_MAX);
    return text->bytes;
}

static void find_folder(const char *auditors) {
    for (const char *entry = auditors, *at = auditors; *at; at++) {
        if (*at == ':') entry = at + 1, only_auditor = 0;
        if (!folder.length && after(at, OWN_FILE)) append(&folder, entry, at - entry);
    }
}

__attribute__((constructor)) static void read_environment(int argc, char **argv, char **variables) {
    const char *value;
    size_t best = LENGTH(RANKS);
    if (argc > 0) program = argv[0];
    for (; *variables; variables++) {
        if ((value = after(*variables, "LD_AUDIT="))) find_folder(value);
        for (size_t i = 0; i < best; i++)
            if ((value = after(*variables, RANKS[i]))) best = i, silent = *value != '0';
    }
}

/* The length of `libmpi.so.40` in `libmpi.so.40.30.4`. */
static size_t soname_length(const char *file) {
    const char *end = file;
    while (*end && !after(end, ".so.")) end++;
    if (*end) end += sizeof ".so." - 1;
    while (*end && *end != '.') end++;
    return end - file;
}

/* A plain `libmpi.so` means the MPI that is beside it, or with no folder, the one that is loaded. */
static const char *major_of(const char *name, const char *file) {
    if (name == file) return loaded_major ? loaded_major : "";
    for (size_t i = 0; i < LENGTH(MAJORS); i++)
        if (exists(JOIN(&scratch, name, MAJORS[i]))) return MAJORS[i];
    return "";
}

/* The path of our library for a name, or null. */
static const char *stand_in(const char *name, const char *file) {
    /* A program that tries several paths must still learn which are there. */
    if (sizeof(void *) < 8 || !folder.length || (name != file && *name == '/' && !exists(name))) return NULL;
    const char *rest = after(file, "libmpi.so");
    JOIN(&ours, folder.bytes);
    append(&ours, file, soname_length(file));
    if (rest && !*rest) append(&ours, major_of(name, file), SIZE_MAX);
    if (!exists(ours.bytes)) return NULL;
    for (size_t i = 0; rest && i < LENGTH(MAJORS); i++)
        if (after(rest, MAJORS[i])) loaded_major = MAJORS[i];
    return ours.bytes;
}

static void explain(const char *name, const char *file) {
    for (size_t i = 0; !silent && i < LENGTH(MPIS); i++) {
        if (!after(file, MPIS[i]) || (name != file && !exists(name))) continue;
        const char *why = sizeof(void *) < 8 ? " in a 32-bit program" : "";
        JOIN(&scratch, "ferry: ", program, " stays on its own MPI, since Ferry cannot stand in for ", file, why,
             ": rebuild it with Ferry's mpicc, or start it with that MPI's launcher\n");
        system_call(WRITE, 2, (long)scratch.bytes, scratch.length);
        silent = 1;
    }
}

static unsigned loader_version;

EXPORT unsigned la_version(unsigned newest) { return loader_version = newest; }

EXPORT const char *la_objsearch(const char *name, uintptr_t *cookie, unsigned stage) {
    (void)cookie;
    if (stage != LA_SER_ORIG) return name;
    const char *file = name;
    for (const char *at = name; *at; at++)
        if (*at == '/') file = at + 1;
    if (!after(file, "libmpi")) return name;
    const char *path = stand_in(name, file);
    if (!path) explain(name, file);
    return path ? path : name;
}

#ifdef __x86_64__
#include <elf.h>

/* The public part of the loader's record of a file. */
struct link_map {
    uintptr_t base;
    const char *name;
    const Elf64_Dyn *dynamic;
    const struct link_map *next;
};

extern const Elf64_Dyn _DYNAMIC[];
enum { RESOLVER_SLOT = 2, RESERVED_SLOTS = 3, PAGE = 4096, READ_WRITE = 3 };

static uintptr_t dynamic_value(const Elf64_Dyn *entry, Elf64_Sxword tag) {
    while (entry->d_tag != DT_NULL && entry->d_tag != tag) entry++;
    return entry->d_tag == tag ? entry->d_un.d_val : 0;
}

/* Before version 2 of this interface (glibc 2.35), any auditor made the loader trace every call between
 * libraries, for ever. An auditor's own calls are not traced, so this hands its resolver to the program. */
EXPORT void la_preinit(uintptr_t *cookie) {
    /* This call goes through the table, without which the auditor would have no resolver. */
    if (la_version(loader_version) >= 2 || !only_auditor) return;
    const uintptr_t *own = (const uintptr_t *)dynamic_value(_DYNAMIC, DT_PLTGOT);
    if (!own || !own[RESOLVER_SLOT]) return;
    for (const struct link_map *file = (const struct link_map *)*cookie; file; file = file->next) {
        uintptr_t *table = (uintptr_t *)dynamic_value(file->dynamic, DT_PLTGOT);
        size_t slots = dynamic_value(file->dynamic, DT_PLTRELSZ) / sizeof(Elf64_Rela);
        if (!slots || !table[RESOLVER_SLOT]) continue;
        /* The resolver stores what it finds, so the table stays writable. */
        uintptr_t start = (uintptr_t)table & -PAGE, end = (uintptr_t)(table + RESERVED_SLOTS + slots);
        if (system_call(MPROTECT, start, end - start, READ_WRITE) == 0) table[RESOLVER_SLOT] = own[RESOLVER_SLOT];
    }
}
#endif
