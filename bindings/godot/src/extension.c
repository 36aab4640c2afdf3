// Godot enters the add-on here.
#include "api/leaves.h"
#include "api/table.h"
#include "engine/classes.h"
#include "scene/bodies.h"
#include "scene/ground.h"
#include "scene/rays.h"

#include <stdlib.h>

static void *create_server(void) {
    return calloc(1, sizeof(gd_server));
}

static void destroy_server(void *instance) {
    gd_server *server = instance;
    emerge_world_destroy(server->world);
    gd_slabs_free(&server->slabs);
    gd_conditions_free(server->conditions);
    gd_rays_free(server->rays);
    gd_ground_free(server->ground);
    gd_bodies_free(server->bodies);
    gd_drop(server->file_reader);
    gd_drop(server->router);
    free(server);
}

static const gd_class server_class = {"EmergeServer", create_server, destroy_server, gd_methods,
                                      gd_constants};

static void initialize(void *unused, GDExtensionInitializationLevel level) {
    (void)unused;
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        gd_register_class(&server_class);
    } else if (level == GDEXTENSION_INITIALIZATION_EDITOR) {
        ((GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars)(void (*)(void))gd.get_proc_address(
            "editor_help_load_xml_from_utf8_chars"))(gd_reference);
    }
}

static void deinitialize(void *unused, GDExtensionInitializationLevel level) {
    (void)unused;
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        gd_unregister_class(&server_class);
    }
}

#ifdef _WIN32
__declspec(dllexport)
#else
__attribute__((visibility("default")))
#endif
    GDExtensionBool
    emerge_godot_start(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library,
                       GDExtensionInitialization *stages);

GDExtensionBool emerge_godot_start(GDExtensionInterfaceGetProcAddress find,
                                   GDExtensionClassLibraryPtr library,
                                   GDExtensionInitialization *stages) {
    if (!gd_load_interface(find, library)) {
        return false;
    }
    gd_load_variants();
    *stages = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL, initialize,
                                          deinitialize};
    return true;
}
