/* A command's result, on standard output or in the file of -o. */
#include "cli.h"

#include <string.h>

bool print_result(char *result, PkFormat format)
{
    if (!result) {
        return false;
    }
    printf("%s%s", result, format == PK_JSON ? "\n" : "");
    pk_free(result);
    return true;
}

bool is_standard_output(const char *path)
{
    return !path || strcmp(path, "-") == 0;
}

bool write_output(const char *path, const char *bytes, size_t size, PkError *error)
{
    if (!is_standard_output(path)) {
        return write_bytes(path, bytes, size, error);
    }
    fwrite(bytes, 1, size, stdout);
    return true;
}

bool write_result(const char *path, char *result, PkError *error)
{
    bool good = result && write_output(path, result, strlen(result), error);
    pk_free(result);
    return good;
}
