/** @file
 * Bodies: anything that can be perceived. The host owns them and writes their poses.
 */
#ifndef EMERGE_BODY_H
#define EMERGE_BODY_H

#include <emerge/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Teams are numbered from 0 to one less than this. */
#define EMERGE_MAX_TEAMS 64
/** As an apparent team: the body wears no disguise. */
#define EMERGE_OWN_TEAM 254
/** As a believed team: the agent could not tell. */
#define EMERGE_UNKNOWN_TEAM 255
/** The team of a body that is on no side, such as a prop. An agent cannot have it. To others it
 * appears as ::EMERGE_UNKNOWN_TEAM. */
#define EMERGE_NO_TEAM 255
/** The widest body's radius, in metres. */
#define EMERGE_MAX_RADIUS 100

/** How a body holds itself. Its eyes are at 90% of the height that this leaves it. */
enum emerge_stance {
    EMERGE_STANCE_STAND = 0,  /**< Its full height. */
    EMERGE_STANCE_CROUCH = 1, /**< Half of it. */
    EMERGE_STANCE_PRONE = 2   /**< A fifth of it. */
};

/** A body: an upright cylinder.
 *
 * Sight and emerge_find_bodies() measure distances to the middle of its base. For a body larger
 * than the default size, such as a truck, they measure to the nearest place at which a body of the
 * default size would fit inside it. */
typedef struct emerge_body_desc {
    uint32_t size;          /**< Set by emerge_body_desc_init(). */
    uint32_t team;          /**< Below ::EMERGE_MAX_TEAMS, or the default: ::EMERGE_NO_TEAM. */
    uint64_t tags;          /**< 64 bits whose meaning the game gives. Default 0. */
    uint64_t user_data;     /**< The host's own; saved but not hashed. Default 0. */
    emerge_vec3 position;   /**< The middle of its base. Default: the origin. */
    emerge_vec3 forward;    /**< Where it faces; any length but 0. Default +x. */
    float radius;           /**< Metres, up to ::EMERGE_MAX_RADIUS. Default 0.4. */
    float height;           /**< Metres, standing. Default 1.8. */
    float visibility;       /**< From 0, in the dark, to 1. Default 1. */
    uint32_t apparent_team; /**< The team that others take it for. Default ::EMERGE_OWN_TEAM. */
    uint32_t hidden_from;   /**< The @type{emerge_sense} bits that cannot perceive it. Default 0. */
    uint32_t stance;        /**< An @type{emerge_stance}. Default: standing. */
} emerge_body_desc;

/** Where a body is now. */
typedef struct emerge_pose {
    emerge_id body;       /**< Whose pose this is. */
    emerge_vec3 position; /**< The middle of its base. */
    emerge_vec3 forward;  /**< Where it faces, of any length; zero keeps the facing it had. */
    emerge_vec3 velocity; /**< Metres a second. */
    emerge_vec3 gaze;     /**< Where its eyes point, of any length; zero for along `forward`. */
    uint32_t stance;      /**< An @type{emerge_stance}. */
    uint32_t reserved;    /**< 0. */
} emerge_pose;

/** A ball in which to find bodies. */
typedef struct emerge_area {
    uint64_t tags;      /**< It finds those with any of these, or all for 0. */
    emerge_id except;   /**< One to leave out, or ::EMERGE_NONE. */
    emerge_vec3 centre; /**< Its middle. */
    float radius;       /**< Metres from there to a body; see ::emerge_body_desc. */
} emerge_area;

/** A body that was found. */
typedef struct emerge_find {
    emerge_id body;     /**< Which. */
    uint64_t user_data; /**< Its own. */
    uint32_t area;      /**< The number of the area that it is in. */
    float distance;     /**< Metres from the centre. */
} emerge_find;

/** Writes the defaults. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_body_desc_init(emerge_body_desc *desc, uint32_t size);

/** Adds a body with no mind. `desc` may be NULL for the defaults.
 * @param desc,body @optional */
EMERGE_API emerge_status emerge_body_create(emerge_world *world, const emerge_body_desc *desc,
                                            emerge_id *body);

/** Adds `count` bodies, all or none, and writes their ids.
 * @param descs,bodies @array{count} */
EMERGE_API emerge_status emerge_bodies_create(emerge_world *world, const emerge_body_desc *descs,
                                              uint32_t element_size, uint32_t count,
                                              emerge_id *bodies);

/** Removes a body or an agent, halting what its brain was running.
 *
 * Others keep their beliefs about it until they find out. */
EMERGE_API emerge_status emerge_body_destroy(emerge_world *world, emerge_id body);

/** Removes `count` bodies or agents, all or none. One that is listed twice goes once.
 * @param bodies @array{count} */
EMERGE_API emerge_status emerge_bodies_destroy(emerge_world *world, const emerge_id *bodies,
                                               uint32_t count);

/** Reads a body as it is now. `size` is `sizeof *desc`. */
EMERGE_API emerge_status emerge_body_get(emerge_world *world, emerge_id body,
                                         emerge_body_desc *desc, uint32_t size);

/** Rewrites a body; meant for a description that emerge_body_get() filled. */
EMERGE_API emerge_status emerge_body_set(emerge_world *world, emerge_id body,
                                         const emerge_body_desc *desc);

/** Replaces a body's tags. */
EMERGE_API emerge_status emerge_body_set_tags(emerge_world *world, emerge_id body, uint64_t tags);

/** Writes the `visibility` of `count` listed bodies, all or none, as the light on them changes.
 * @param bodies,visibilities @array{count} */
EMERGE_API emerge_status emerge_set_visibilities(emerge_world *world, const emerge_id *bodies,
                                                 const float *visibilities, uint32_t count);

/** Writes the poses of any of the bodies, all or none.
 * @param poses @array{count} */
EMERGE_API emerge_status emerge_set_poses(emerge_world *world, const emerge_pose *poses,
                                          uint32_t element_size, uint32_t count);

/** Reads the poses of `count` listed bodies, in the order of the list.
 * @param bodies,poses @array{count} */
EMERGE_API emerge_status emerge_get_poses(emerge_world *world, const emerge_id *bodies,
                                          emerge_pose *poses, uint32_t element_size,
                                          uint32_t count);

/** Reads one body's pose. `size` is `sizeof *pose`. */
EMERGE_API emerge_status emerge_get_pose(emerge_world *world, emerge_id body, emerge_pose *pose,
                                         uint32_t size);

/** Finds the bodies in each of `area_count` areas, area by area and nearest first. This is the
 * truth, for the game's rules: no sense or wall matters. Each call sorts all bodies, so batch.
 * @param areas @array{area_count} */
EMERGE_API emerge_status emerge_find_bodies(emerge_world *world, const emerge_area *areas,
                                            uint32_t area_size, uint32_t area_count,
                                            emerge_find *finds, uint32_t find_size,
                                            uint32_t capacity, uint32_t *count);

/** Lists every body, agents included. */
EMERGE_API emerge_status emerge_get_bodies(emerge_world *world, emerge_id *bodies,
                                           uint32_t capacity, uint32_t *count);

#ifdef __cplusplus
}
#endif
#endif
