/* The web command: finds the page that was built or installed with this program, and opens or
 * copies it. */
#include "cli.h"

#include <errno.h>
#include <limits.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>

#define PAGE "pikestaff.html"

extern char **environ;

static bool find_page(char path[PATH_MAX], PkError *error)
{
    char program[PATH_MAX];
    if (!realpath("/proc/self/exe", program)) {
        return reject(error, "web: cannot tell where this program is: %s", strerror(errno));
    }
    *strrchr(program, '/') = '\0';
    for (const char *const *place = (const char *[]){".", INSTALLED_DATA, NULL}; *place; place++) {
        char tried[PATH_MAX];
        if (snprintf(tried, sizeof tried, "%s/%s/" PAGE, program, *place) < PATH_MAX &&
            file_exists(tried) && realpath(tried, path)) {
            return true;
        }
    }
    return reject(error,
                  "web: there is no " PAGE " in %s or its " INSTALLED_DATA
                  "; in the source, \"scripts/run web\" builds it",
                  program);
}

/* The opener may last as long as the browser does, so it is given only a moment to fail in. */
static bool launch(const char *opener, const char *path)
{
    pid_t child = 0;
    char *const arguments[] = {(char *)opener, (char *)path, NULL};
    if (posix_spawnp(&child, opener, NULL, NULL, arguments, environ) != 0) {
        return false;
    }
    int status = 0;
    for (int tenths = 0; tenths < 20 && waitpid(child, &status, WNOHANG) == 0; tenths++) {
        nanosleep(&(struct timespec){.tv_nsec = 100000000}, NULL);
    }
    return status == 0;
}

bool run_web(Request *request, PkError *error)
{
    char path[PATH_MAX];
    if (!find_page(path, error)) {
        return false;
    }
    if (request->output) {
        PkFile page;
        return read_file(path, &page, error) &&
               write_output(request->output, page.bytes, page.size, error);
    }
    const char *browser = getenv("BROWSER");
    bool opened = (browser && launch(browser, path)) || launch("xdg-open", path);
    printf(opened ? "Opened %s\n" : "No browser could be started. Open this file in one: %s\n",
           path);
    return true;
}
