// Reads tree XML into builder calls.
#include "api/api.h"

#include "base/file.h"

#define LARGEST_FILE ((size_t)16 << 20)

#if EMERGE_HAS_XML
#include <expat.h>

enum {
    MOST_INCLUDES = 64
};

// What a file and those that it includes share.
typedef struct load_job {
    emerge_world *world;
    emerge_id builder;
    bool is_file;
    char *included[MOST_INCLUDES]; // their paths
    uint32_t include_count;
} load_job;

typedef struct reader {
    load_job *job;
    emerge_world *world;
    const char *name;
    XML_Parser parser;
    emerge_status status;
    uint32_t depth;
    bool in_include;
    bool in_model; // whose text is descriptions
} reader;

static emerge_status read_text(load_job *job, const char *text, size_t length, const char *name);

static emerge_status refuse(const reader *xml, const char *cause, const char *detail) {
    return EMG_FAIL(&xml->world->error, EMERGE_ERROR_FORMAT, "%s:%u: %s%s", xml->name,
                    (unsigned)XML_GetCurrentLineNumber(xml->parser), cause, detail);
}

// Adds the file and the line to a refusal that knew nothing of them.
static emerge_status refuse_again(const reader *xml) {
    char cause[EMG_MESSAGE_SIZE];
    memcpy(cause, xml->world->error.text, sizeof cause);
    return refuse(xml, cause, "");
}

static void stop_unless_ok(reader *xml, emerge_status status) {
    status = status == EMERGE_ERROR_ARGUMENT ? refuse_again(xml) : status;
    if (status != EMERGE_OK) {
        xml->status = status;
        XML_StopParser(xml->parser, XML_FALSE);
    }
}

static emerge_status open_element(const reader *xml, const char *tag, const char **attributes) {
    uint32_t line = (uint32_t)XML_GetCurrentLineNumber(xml->parser);
    EMG_TRY(emerge_builder_locate(xml->world, xml->job->builder, xml->name, line));
    EMG_TRY(emerge_builder_begin(xml->world, xml->job->builder, tag));
    for (; *attributes; attributes += 2) {
        EMG_TRY(emerge_builder_set(xml->world, xml->job->builder, attributes[0], attributes[1]));
    }
    return EMERGE_OK;
}

// `path` is relative to the including file, unless it is absolute.
static char *path_beside(const reader *xml, const char *path) {
    size_t folder = strlen(xml->name);
    while (folder > 0 && !strchr("/\\", xml->name[folder - 1])) {
        folder--;
    }
    folder = path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':') ? 0 : folder;
    char *whole = emg_alloc(&xml->world->memory, folder + strlen(path) + 1, 1);
    if (whole) {
        memcpy(whole, xml->name, folder);
        memcpy(whole + folder, path, strlen(path) + 1);
    }
    return whole;
}

static emerge_status read_included(const reader *xml, const char *path) {
    emerge_world *world = xml->world;
    char *text;
    size_t length;
    emerge_status status =
        emg_file_read(&world->memory, &world->error, path, LARGEST_FILE, &text, &length);
    if (status != EMERGE_OK) {
        refuse_again(xml);
        return status;
    }
    status = read_text(xml->job, text, length, path);
    emg_free(&world->memory, text);
    return status;
}

// A file that several others include is read once.
static emerge_status include(const reader *xml, const char **attributes) {
    load_job *job = xml->job;
    if (!attributes[0] || strcmp(attributes[0], "path") != 0 || attributes[2]) {
        return refuse(xml, "an include takes a path, and nothing else", "");
    }
    if (!job->is_file || job->include_count == MOST_INCLUDES) {
        return refuse(xml,
                      job->is_file ? "there are too many includes"
                                   : "only a file can include; load the other trees first",
                      "");
    }
    char *path = path_beside(xml, attributes[1]);
    if (!path) {
        return EMG_NO_MEMORY(&xml->world->error);
    }
    for (uint32_t i = 0; i < job->include_count; i++) {
        if (strcmp(job->included[i], path) == 0) {
            emg_free(&xml->world->memory, path);
            return EMERGE_OK;
        }
    }
    job->included[job->include_count++] = path;
    return read_included(xml, path);
}

static void XMLCALL on_start(void *context, const XML_Char *tag, const XML_Char **attributes) {
    reader *xml = context;
    if (++xml->depth == 2) {
        xml->in_include = strcmp(tag, "include") == 0;
        xml->in_model = strcmp(tag, "TreeNodesModel") == 0;
    }
    if (xml->status == EMERGE_OK) {
        stop_unless_ok(xml, xml->in_include ? include(xml, attributes)
                                            : open_element(xml, tag, attributes));
    }
}

static void XMLCALL on_end(void *context, const XML_Char *tag) {
    (void)tag;
    reader *xml = context;
    if (xml->status == EMERGE_OK && !xml->in_include) {
        stop_unless_ok(xml, emerge_builder_end(xml->world, xml->job->builder));
    }
    if (--xml->depth == 1) {
        xml->in_include = false;
        xml->in_model = false;
    }
}

// Stray text is most often a tag that has lost its bracket.
static void XMLCALL on_text(void *context, const XML_Char *text, int length) {
    reader *xml = context;
    for (int i = 0; i < length && !xml->in_model && xml->status == EMERGE_OK; i++) {
        if (!strchr(" \t\r\n", text[i])) {
            stop_unless_ok(xml, refuse(xml, "there is text outside any tag", ""));
        }
    }
}

// Entities would let a small file swell without bound, or read others.
static void XMLCALL on_doctype(void *context, const XML_Char *name, const XML_Char *system_id,
                               const XML_Char *public_id, int has_subset) {
    (void)name;
    (void)system_id;
    (void)public_id;
    if (has_subset) {
        stop_unless_ok(context, refuse(context, "a DOCTYPE cannot declare anything", ""));
    }
}

static emerge_status parse(reader *xml, const char *text, size_t length) {
    XML_SetUserData(xml->parser, xml);
    XML_SetElementHandler(xml->parser, on_start, on_end);
    XML_SetCharacterDataHandler(xml->parser, on_text);
    XML_SetStartDoctypeDeclHandler(xml->parser, on_doctype);
    if (XML_Parse(xml->parser, text, (int)length, XML_TRUE) == XML_STATUS_OK ||
        xml->status != EMERGE_OK) {
        return xml->status;
    }
    enum XML_Error code = XML_GetErrorCode(xml->parser);
    if (code == XML_ERROR_NO_MEMORY) {
        return EMG_NO_MEMORY(&xml->world->error);
    }
    return refuse(xml, XML_ErrorString(code),
                  code == XML_ERROR_INVALID_TOKEN ? "; in a value, write < as &lt; and & as &amp;"
                                                  : "");
}

static emerge_status read_text(load_job *job, const char *text, size_t length, const char *name) {
    reader xml = {.job = job, .world = job->world, .name = name, .parser = XML_ParserCreate(NULL)};
    emerge_status status =
        xml.parser ? parse(&xml, text, length) : EMG_NO_MEMORY(&job->world->error);
    XML_ParserFree(xml.parser);
    return status;
}

static emerge_status load(emerge_world *world, const char *text, size_t length, const char *name,
                          bool is_file, emerge_id *tree) {
    load_job job = {.world = world, .is_file = is_file};
    EMG_TRY(emerge_builder_create(world, &job.builder));
    emerge_status status = read_text(&job, text, length, name);
    for (uint32_t i = 0; i < job.include_count; i++) {
        emg_free(&world->memory, job.included[i]);
    }
    if (status == EMERGE_OK) {
        status = emerge_builder_finish(world, job.builder, tree);
    }
    if (status != EMERGE_OK) {
        emerge_builder_destroy(world, job.builder);
    }
    return status;
}

#else

static emerge_status load(emerge_world *world, const char *text, size_t length, const char *name,
                          bool is_file, emerge_id *tree) {
    (void)is_file;
    (void)text;
    (void)length;
    (void)tree;
    return EMG_FAIL(&world->error, EMERGE_ERROR_UNSUPPORTED,
                    "%s: this libemerge was built with EMERGE_XML off", name);
}

#endif

emerge_status emerge_tree_load_text(emerge_world *world, const char *text, uint64_t length,
                                    const char *name, emerge_id *tree) {
    EMG_CHANGES(world);
    EMG_NOT_NULL(world, text);
    EMG_REQUIRE(world, length <= LARGEST_FILE, "the text is longer than 16 MiB");
    return load(world, text, (size_t)length, name ? name : "text", false, tree);
}

emerge_status emerge_tree_load_file(emerge_world *world, const char *path, emerge_id *tree) {
    EMG_CHANGES(world);
    EMG_NOT_NULL(world, path);
    char *text;
    size_t length;
    EMG_TRY(emg_file_read(&world->memory, &world->error, path, LARGEST_FILE, &text, &length));
    emerge_status status = load(world, text, length, path, true, tree);
    emg_free(&world->memory, text);
    return status;
}
