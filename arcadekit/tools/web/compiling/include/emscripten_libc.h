/* pymunk and cffi are compiled with WASI's headers, but run on Emscripten's C library. This is
 * read before each of their sources, and mends what differs between the two. */
#include <Python.h>

#include <errno.h>

#undef errno
int *__errno_location(void);
#define errno (*__errno_location())

int dup(int file);
