// An emg_error keeps the message of the last refusal for the host, and passes it to the log.
#ifndef EMG_BASE_ERROR_H
#define EMG_BASE_ERROR_H

#include "base/thread.h"

#include <emerge/world.h>

#if defined(__MINGW32__)
#define EMG_PRINTF(at) __attribute__((format(gnu_printf, at, (at) + 1)))
#elif defined(__GNUC__)
#define EMG_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))
#else
#define EMG_PRINTF(at)
#endif

// Keeps a function out of its callers, so that their quick paths save no registers for it.
#ifdef __GNUC__
#define EMG_NOINLINE __attribute__((noinline))
#else
#define EMG_NOINLINE
#endif

enum {
    EMG_MESSAGE_SIZE = 1024
};

typedef struct emg_error {
    char text[EMG_MESSAGE_SIZE];
    emerge_log_fn log;
    void *log_context;
    emg_lock lock; // thread-safe callbacks can be refused at the same time
} emg_error;

void emg_error_init(emg_error *error, emerge_log_fn log, void *log_context);
void emg_error_free(emg_error *error);

// Keeps a message. Format reals with emg_real_text(): %g follows the locale.
void emg_error_set(emg_error *error, bool is_logged, const char *format, ...) EMG_PRINTF(3);

// Sets the message and gives the status: `return EMG_FAIL(error, status, format, ...)`. It is a
// macro so that analysers see the status.
#define EMG_FAIL(error, status, ...)                                                               \
    (emg_error_set(error, true, __VA_ARGS__), (emerge_status)(status))
// Fails without logging. It is for an answer that a correct host can meet on any frame, and that
// would flood its log.
#define EMG_FAIL_QUIETLY(error, status, ...)                                                       \
    (emg_error_set(error, false, __VA_ARGS__), (emerge_status)(status))
#define EMG_NO_MEMORY(error) EMG_FAIL(error, EMERGE_ERROR_OUT_OF_MEMORY, "out of memory")

// Passes a refusal on to the caller.
#define EMG_TRY(call)                                                                              \
    do {                                                                                           \
        emerge_status tried = (call);                                                              \
        if (tried != EMERGE_OK) {                                                                  \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

#endif
