// Baking turns a host's triangles into a tiled navmesh, with Recast.
#ifndef EMG_BACKENDS_DETOUR_BAKING_H
#define EMG_BACKENDS_DETOUR_BAKING_H
#include "backends/placement.h"

#include <emerge/backends/detour.h>

#include <DetourNavMesh.h>

#include <memory>

namespace emg {

template <typename Type> using Owned = std::unique_ptr<Type, void (*)(Type *)>;

// A Refusal is thrown within the backend, and caught before it can reach the host.
struct Refusal {
    emerge_status status;
    const char *why;
};

// `own` places the coordinates of the description's mesh, and `scene` those of the result.
Owned<dtNavMesh> bake(const emerge_detour_desc &desc, const emg_placement &own,
                      const emg_placement &scene);

} // namespace emg

#endif
