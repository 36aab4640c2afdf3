// This file holds the exported calls of the Detour backend. No exception leaves them.
#include "backends/detour/surface.h"
#include "backends/setup.h"

struct emerge_detour {
    emerge_detour(const emerge_detour_desc &desc, const emg_placement &own,
                  const emg_placement &scene)
        : baked(desc.mesh ? emg::bake(desc, own, scene)
                          : emg::Owned<dtNavMesh>(nullptr, dtFreeNavMesh)),
          surface(desc, baked ? *baked : *static_cast<const dtNavMesh *>(desc.navmesh), scene) {
    }

    emg::Owned<dtNavMesh> baked;
    emg::Surface surface;
};

namespace {

emerge_status find_path(void *surface, const emerge_navigation_query *query, emerge_vec3 *corners,
                        uint32_t capacity, emerge_navigation_answer *answer) noexcept {
    static_cast<emg::Surface *>(surface)->find_path(*query, corners, capacity, *answer);
    return EMERGE_OK;
}

emerge_status find_ground(void *surface, const emerge_navigation_query *query,
                          emerge_navigation_answer *answer) noexcept {
    static_cast<emg::Surface *>(surface)->find_ground(*query, *answer);
    return EMERGE_OK;
}

emerge_status walk(void *surface, const emerge_navigation_query *query,
                   emerge_navigation_answer *answer) noexcept {
    static_cast<emg::Surface *>(surface)->walk(*query, *answer);
    return EMERGE_OK;
}

bool is_between(float value, float low, float high) {
    return value >= low && value <= high;
}

const char *validate(const emerge_detour_desc &desc, const emg_placement &own) {
    const struct {
        bool holds;
        const char *text;
    } rules[] = {
        {desc.max_nodes >= 16 && desc.max_nodes <= 65535, "max_nodes must be from 16 to 65,535"},
        {is_between(desc.margin, 0, 10), "margin must be from 0 to 10"},
        {is_between(desc.step_height, 0, 10), "step_height must be from 0 to 10"},
        {is_between(desc.radius, 0, 10), "radius must be from 0 to 10"},
        {is_between(desc.height, 0.1F, 20), "height must be from 0.1 to 20"},
        {is_between(desc.max_slope, 0.01F, 1.56F), "max_slope must be radians, from 0.01 to 1.56"},
        {is_between(desc.cell_size, 0.01F, 10), "cell_size must be from 0.01 to 10"},
        {!desc.mesh || !desc.filter, "a filter goes only with the host's own navmesh"},
        {!desc.navmesh || !(own.axes[2][1] < 0.999 * own.scale), "up must be +y in a navmesh"},
    };
    for (const auto &rule : rules) {
        if (!rule.holds) {
            return rule.text;
        }
    }
    return emg_validate_level(desc.mesh, desc.navmesh, &own);
}

emerge_detour *create(const emerge_detour_desc &desc) {
    const emerge_axes *usual = desc.mesh ? &emg_z_up : &emg_y_up;
    const emg_placement own = emg_placement_of(desc.axes ? desc.axes : usual);
    if (const char *problem = validate(desc, own)) {
        throw emg::Refusal{EMERGE_ERROR_ARGUMENT, problem};
    }
    return new emerge_detour(desc, own,
                             desc.mesh ? emg_placement_at(desc.mesh, &own, &emg_y_up) : own);
}

emerge_status copy_desc(emerge_detour_desc *to, const emerge_detour_desc *from, uint32_t size) {
    return emg_copy_sized(to, from, size, EMG_SIZE_UP_TO(emerge_detour_desc, cell_size),
                          sizeof *to);
}

} // namespace

emerge_status emerge_detour_desc_init(emerge_detour_desc *desc, uint32_t size) {
    emerge_detour_desc defaults{};
    defaults.size = size;
    defaults.max_nodes = 4096;
    defaults.margin = 0.2F;
    defaults.step_height = 0.45F;
    defaults.radius = 0.4F;
    defaults.height = 1.8F;
    defaults.max_slope = 0.87266463F;
    defaults.cell_size = 0.1F;
    return copy_desc(desc, &defaults, size);
}

emerge_status emerge_detour_create(const emerge_detour_desc *desc, emerge_detour **detour) {
    emerge_detour_desc whole;
    emerge_detour_desc_init(&whole, sizeof whole);
    if (!desc || !detour || copy_desc(&whole, desc, desc->size) != EMERGE_OK) {
        return EMERGE_ERROR_ARGUMENT;
    }
    *detour = nullptr;
    try {
        *detour = create(whole);
        return EMERGE_OK;
    } catch (const emg::Refusal &refusal) {
        return emg_refuse(desc->log, desc->log_context, refusal.status, refusal.why);
    } catch (const std::exception &) {
        return emg_refuse(desc->log, desc->log_context, EMERGE_ERROR_OUT_OF_MEMORY,
                          "out of memory");
    }
}

emerge_status emerge_detour_destroy(emerge_detour *detour) {
    delete detour;
    return EMERGE_OK;
}

emerge_status emerge_detour_get_backend(emerge_detour *detour, emerge_navigation_backend *backend,
                                        uint32_t size) {
    if (!detour) {
        return EMERGE_ERROR_ARGUMENT;
    }
    const emerge_navigation_backend table{size, &detour->surface, find_path, find_ground, walk, 1};
    return emg_copy_sized(backend, &table, size,
                          EMG_SIZE_UP_TO(emerge_navigation_backend, thread_safe), sizeof table);
}

emerge_status emerge_detour_shift_origin(emerge_detour *detour, const emerge_vec3 *origin) {
    return detour ? emg_placement_shift(&detour->surface.placement, origin) : EMERGE_ERROR_ARGUMENT;
}
