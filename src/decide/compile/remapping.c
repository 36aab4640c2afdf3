#include "decide/compile/remapping.h"

#include "base/random.h"
#include "decide/compile/declarations.h"
#include "decide/compile/format_3.h"
#include "decide/compile/literals.h"
#include "decide/expressions/tokens.h"

// This returns the first port that the TreeNodesModel of a tree's file declares for it, or NULL.
static const emg_element *first_model_port(const emg_element *tree, uint64_t *steps) {
    for (const emg_element *model = emg_root_of(tree)->first_child; model; model = model->next) {
        const emg_element *node =
            emg_element_is(model, "TreeNodesModel") ? model->first_child : NULL;
        *steps += 10;
        for (; node; node = node->next) {
            *steps += 20;
            const char *id = emg_attribute_of(node, "ID");
            if (emg_element_is(node, "SubTree") && id &&
                strcmp(id, emg_attribute_of(tree, "ID")) == 0) {
                return node->first_child;
            }
        }
    }
    return NULL;
}

// This tells whether text is just the name of an entry, as BehaviorTree.CPP allows it.
static bool is_key(const char *text) {
    return emg_is_identifier(text + (text[0] == '@'));
}

static emerge_status remap(emg_compiler *compiler, emg_scope *scope, const char *name,
                           const char *value, bool is_bare_remap) {
    size_t length = strlen(value);
    emg_binding *binding;
    EMG_TRY(emg_compiler_alloc(compiler, sizeof *binding, &binding));
    *binding = (emg_binding){.name = name, .next = scope->bindings};
    scope->bindings = binding;
    if (is_bare_remap) {
        binding->outer_name = value;
        return EMERGE_OK;
    }
    if (length < 2 || value[0] != '{' || value[length - 1] != '}') {
        emg_port literal = {.name = name, .default_value = value};
        return emg_add_argument(compiler, scope, literal, &binding->slot);
    }
    char *key;
    EMG_TRY(emg_compiler_alloc(compiler, length, &key));
    memcpy(key, value + 1, length - 2);
    binding->outer_name = strcmp(key, "=") == 0 ? name : key;
    if (!is_key(binding->outer_name)) {
        return EMG_REFUSE(compiler, "the port '%s' takes a literal or one {entry}", name);
    }
    return EMERGE_OK;
}

static emerge_status apply_defaults(emg_compiler *compiler, const emg_element *link,
                                    emg_scope *scope) {
    uint64_t steps = 0;
    const emg_element *port = first_model_port(scope->tree, &steps);
    EMG_TRY(emg_compiler_spend(compiler, steps));
    for (; port; port = port->next) {
        EMG_TRY(emg_compiler_spend(compiler, 600));
        const char *name = emg_attribute_of(port, "name");
        const char *value = emg_attribute_of(port, "default");
        if (!name || emg_attribute_of(link, name)) {
            continue;
        }
        if (!value) {
            return EMG_REFUSE(compiler, "%s needs its port '%s'", emg_attribute_of(link, "ID"),
                              name);
        }
        emg_add_to_fingerprint(compiler, emg_hash_text(value));
        EMG_TRY(remap(compiler, scope, name, value, false));
    }
    return EMERGE_OK;
}

// Format 3 has two flags of its own, with two underscores.
static emerge_status read_sharing(const emg_compiler *compiler, const emg_element *link,
                                  emg_scope *scope) {
    static const char *const flags[] = {"_autoremap", "__autoremap", "__shared_blackboard"};
    scope->sharing = EMG_SHARES_NOTHING;
    for (uint32_t i = 0; i < EMG_COUNT_OF(flags); i++) {
        const emg_port port = {flags[i], EMERGE_TYPE_BOOLEAN, .flags = EMG_PORT_LITERAL};
        const char *text = emg_attribute_of(link, port.name);
        emg_value flag;
        EMG_TRY(emg_read_literal(compiler, &port, text && text[0] ? text : "false", &flag));
        if (flag.integer) {
            scope->sharing = i == 0 ? EMG_SHARES_PUBLIC : EMG_SHARES_ALL;
        }
    }
    emg_add_to_fingerprint(compiler, scope->sharing);
    return EMERGE_OK;
}

emerge_status emg_remap_entries(emg_compiler *compiler, const emg_element *link, emg_scope *scope) {
    EMG_TRY(read_sharing(compiler, link, scope));
    scope->number = compiler->tree->links.count;
    bool is_old = emg_is_format_3(link) && emg_element_is(link, "SubTree");
    for (const emg_attribute *at = link->attributes; at; at = at->next) {
        if (strcmp(at->name, "ID") == 0 || strcmp(at->name, "name") == 0 || at->name[0] == '_') {
            continue;
        }
        bool is_bare_remap = is_old && at->value[0] && at->value[0] != '{';
        if (is_bare_remap && (!is_key(at->value) || emg_attribute_of(link, "_autoremap"))) {
            return EMG_REFUSE(compiler,
                              "'%s' would be a remap in format 3 and a literal in format 4: "
                              "write it in {braces}, or give root BTCPP_format=\"4\"",
                              at->name);
        }
        EMG_TRY(remap(compiler, scope, at->name, at->value, is_bare_remap));
    }
    return scope->sharing == EMG_SHARES_NOTHING && !is_old ? apply_defaults(compiler, link, scope)
                                                           : EMERGE_OK;
}
