/* Reading and writing whole files. */
#include "cli.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Reading stops past the library's limit on a file, which the library then reports. */
enum { MOST_READ = PK_MAX_FILE_SIZE + 1, CHUNK = 64 * 1024 };

static bool read_stream(FILE *stream, PkFile *file)
{
    char *bytes = NULL;
    size_t size = 0;
    for (size_t got = CHUNK; got == CHUNK && size < MOST_READ; size += got) {
        char *grown = realloc(bytes, size + CHUNK);
        if (!grown) {
            abort();
        }
        bytes = grown;
        got = fread(bytes + size, 1, CHUNK, stream);
    }
    file->bytes = until_exit(bytes);
    file->size = size;
    return !ferror(stream);
}

bool read_file(const char *path, PkFile *file, PkError *error)
{
    bool is_stdin = strcmp(path, "-") == 0;
    file->name = is_stdin ? "standard input" : path;
    FILE *stream = is_stdin ? stdin : fopen(path, "rb");
    bool good = stream && read_stream(stream, file);
    if (!good) {
        reject(error, "%s: cannot read it: %s", file->name, strerror(errno));
    }
    if (stream && !is_stdin) {
        fclose(stream);
    }
    return good;
}

bool is_same_file(const char *one, const char *other)
{
    struct stat a;
    struct stat b;
    return one && other && stat(one, &a) == 0 && stat(other, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool file_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

bool read_file_or_built_in(const char *kind, const char *name, PkFile *file, PkError *error)
{
    if (file_exists(name) || strcmp(name, "-") == 0) {
        return read_file(name, file, error);
    }
    if (pk_built_in(kind, name, file, error)) {
        return true;
    }
    return strpbrk(name, "/.") ? read_file(name, file, error)
                               : reject(error, "%s: no such file, and %s", name, error->message);
}

/* The new file has the old one's permissions, or else the usual ones. */
static mode_t mode_for(const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0) {
        return status.st_mode & 0777U;
    }
    mode_t mask = umask(0);
    umask(mask);
    return 0666U & ~mask;
}

static bool write_all(int descriptor, const char *text, size_t left)
{
    while (left > 0) {
        ssize_t written = write(descriptor, text, left);
        if (written < 0) {
            return false;
        }
        text += written;
        left -= (size_t)written;
    }
    return true;
}

bool write_file(const char *path, const char *text, PkError *error)
{
    return write_bytes(path, text, strlen(text), error);
}

/* Writes a new file beside the old one, and renames it once it is whole. */
static bool replace_file(const char *path, const char *bytes, size_t size, PkError *error)
{
    char target[PATH_MAX]; /* where a link leads */
    char temporary[PATH_MAX + sizeof ".XXXXXX"];
    if (!realpath(path, target)) {
        snprintf(target, sizeof target, "%s", path);
    }
    snprintf(temporary, sizeof temporary, "%s.XXXXXX", target);
    int descriptor = mkstemp(temporary);
    bool good = descriptor >= 0 && write_all(descriptor, bytes, size) &&
                fchmod(descriptor, mode_for(target)) == 0 && fsync(descriptor) == 0 &&
                rename(temporary, target) == 0;
    if (!good) {
        reject(error, "%s: cannot write it: %s", path, strerror(errno));
    }
    if (descriptor >= 0) {
        close(descriptor);
    }
    if (descriptor >= 0 && !good) {
        unlink(temporary);
    }
    return good;
}

/* Ctrl-C, or a terminal that is closed, waits until the file is written. */
bool write_bytes(const char *path, const char *bytes, size_t size, PkError *error)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return reject(error, "%s: cannot write it: it is not an ordinary file", path);
    }
    signal(SIGXFSZ, SIG_IGN); /* a limit on size then fails as a full disk does */
    sigset_t stops;
    sigset_t before;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGHUP);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, &before);
    bool good = replace_file(path, bytes, size, error);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return good;
}
