// Reads tree XML into builder calls.
#include "api/api.h"

#include "base/file.h"

#define LARGEST_FILE ((size_t)16 << 20)

#if EMERGE_HAS_XML
#include <expat.h>

typedef struct reader {
    emerge_world *world;
    const char *name;
    XML_Parser parser;
    emerge_id builder;
    emerge_status status;
} reader;

static emerge_status refuse(const reader *xml, const char *cause, const char *detail) {
    return EMG_FAIL(&xml->world->error, EMERGE_ERROR_FORMAT, "%s:%u: %s%s", xml->name,
                    (unsigned)XML_GetCurrentLineNumber(xml->parser), cause, detail);
}

static void stop_unless_ok(reader *xml, emerge_status status) {
    // The builder's refusals know nothing of the file.
    if (status == EMERGE_ERROR_ARGUMENT) {
        char cause[EMG_MESSAGE_SIZE];
        memcpy(cause, xml->world->error.text, sizeof cause);
        status = refuse(xml, cause, "");
    }
    if (status != EMERGE_OK) {
        xml->status = status;
        XML_StopParser(xml->parser, XML_FALSE);
    }
}

static emerge_status open_element(const reader *xml, const char *tag, const char **attributes) {
    uint32_t line = (uint32_t)XML_GetCurrentLineNumber(xml->parser);
    EMG_TRY(emerge_builder_locate(xml->world, xml->builder, xml->name, line));
    EMG_TRY(emerge_builder_begin(xml->world, xml->builder, tag));
    for (; *attributes; attributes += 2) {
        EMG_TRY(emerge_builder_set(xml->world, xml->builder, attributes[0], attributes[1]));
    }
    return EMERGE_OK;
}

static void XMLCALL on_start(void *context, const XML_Char *tag, const XML_Char **attributes) {
    reader *xml = context;
    if (xml->status == EMERGE_OK) {
        stop_unless_ok(xml, open_element(xml, tag, attributes));
    }
}

static void XMLCALL on_end(void *context, const XML_Char *tag) {
    (void)tag;
    reader *xml = context;
    if (xml->status == EMERGE_OK) {
        stop_unless_ok(xml, emerge_builder_end(xml->world, xml->builder));
    }
}

// Stray text is most often a tag that has lost its bracket.
static void XMLCALL on_text(void *context, const XML_Char *text, int length) {
    reader *xml = context;
    for (int i = 0; i < length && xml->status == EMERGE_OK; i++) {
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

static emerge_status load(emerge_world *world, const char *text, size_t length, const char *name,
                          emerge_id *tree) {
    reader xml = {.world = world, .name = name};
    EMG_TRY(emerge_builder_create(world, &xml.builder));
    xml.parser = XML_ParserCreate(NULL);
    emerge_status status = xml.parser ? parse(&xml, text, length) : EMG_NO_MEMORY(&world->error);
    XML_ParserFree(xml.parser);
    if (status == EMERGE_OK) {
        status = emerge_builder_finish(world, xml.builder, tree);
    }
    if (status != EMERGE_OK) {
        emerge_builder_destroy(world, xml.builder);
    }
    return status;
}

#else

static emerge_status load(emerge_world *world, const char *text, size_t length, const char *name,
                          emerge_id *tree) {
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
    return load(world, text, (size_t)length, name ? name : "text", tree);
}

emerge_status emerge_tree_load_file(emerge_world *world, const char *path, emerge_id *tree) {
    EMG_CHANGES(world);
    EMG_NOT_NULL(world, path);
    char *text;
    size_t length;
    EMG_TRY(emg_file_read(&world->memory, &world->error, path, LARGEST_FILE, &text, &length));
    emerge_status status = load(world, text, length, path, tree);
    emg_free(&world->memory, text);
    return status;
}
