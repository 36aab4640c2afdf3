#include "base/id.h"

#include <emerge/types.h>

uint32_t emerge_version(void) {
    return EMERGE_VERSION_MAJOR * 10000 + EMERGE_VERSION_MINOR * 100 + EMERGE_VERSION_PATCH;
}

uint32_t emerge_kind_of(emerge_id id) {
    emg_kind kind = emg_id_kind(id);
    return emg_kind_name(kind) ? (uint32_t)kind : EMERGE_KIND_NONE;
}

const char *emerge_status_name(emerge_status status) {
    static const char *const names[] = {
        [EMERGE_OK] = "ok",
        [EMERGE_ERROR_ARGUMENT] = "bad argument",
        [EMERGE_ERROR_STALE_HANDLE] = "stale handle",
        [EMERGE_ERROR_WRONG_KIND] = "wrong kind of handle",
        [EMERGE_ERROR_OUT_OF_MEMORY] = "out of memory",
        [EMERGE_ERROR_IN_TICK] = "called from a callback",
        [EMERGE_ERROR_NOT_FOUND] = "not found",
        [EMERGE_ERROR_EXISTS] = "already exists",
        [EMERGE_ERROR_SHORT_BUFFER] = "buffer too short",
        [EMERGE_ERROR_WRONG_TYPE] = "wrong type",
        [EMERGE_ERROR_FORMAT] = "bad format",
        [EMERGE_ERROR_FILE] = "file error",
        [EMERGE_ERROR_LIMIT] = "limit reached",
        [EMERGE_ERROR_UNSUPPORTED] = "not supported",
    };
    return (uint32_t)status < EMG_COUNT_OF(names) ? names[status] : "unknown status";
}
