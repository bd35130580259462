/* What libffi's ffi.h must know about the libffi that is built into Pyodide. */
#ifndef LIBFFI_TARGET_H
#define LIBFFI_TARGET_H

typedef unsigned long ffi_arg;
typedef signed long ffi_sarg;

/* Pyodide has one way of calling, Emscripten's, and this is its number. */
typedef enum { FFI_DEFAULT_ABI = 2 } ffi_abi;

#define FFI_CLOSURES 1
#define FFI_TRAMPOLINE_SIZE 4
#define FFI_EXTRA_CIF_FIELDS unsigned int fixed_argument_count

#endif
