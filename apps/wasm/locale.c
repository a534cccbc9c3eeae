/* wasi-libc's iconv takes "UTF-8" to mean the encoding of the locale. In the usual locale that is
 * any bytes at all, and then Windows-1252 passes for UTF-8 and UTF-16 loses its accents. */
#include <locale.h>

__attribute__((constructor)) static void use_utf8(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
}
