// Godot's physics answers the library's rays.
#ifndef GD_SCENE_RAYS_H
#define GD_SCENE_RAYS_H

typedef struct gd_rays gd_rays;

void gd_rays_free(gd_rays *rays);

#endif
