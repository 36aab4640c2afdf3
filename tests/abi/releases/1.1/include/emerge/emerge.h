/** @file
 * All of libemerge. Start with types.h for the conventions, and world.h for the tick.
 */
#ifndef EMERGE_EMERGE_H
#define EMERGE_EMERGE_H

#include <emerge/agent.h>
#include <emerge/archetype.h>
#include <emerge/area.h>
#include <emerge/belief.h>
#include <emerge/blackboard.h>
#include <emerge/body.h>
#include <emerge/builder.h>
#include <emerge/bulk.h>
#include <emerge/cone.h>
#include <emerge/cover.h>
#include <emerge/debug.h>
#include <emerge/door.h>
#include <emerge/event.h>
#include <emerge/fan.h>
#include <emerge/file.h>
#include <emerge/heading.h>
#include <emerge/hearing.h>
#include <emerge/hivemind.h>
#include <emerge/intent.h>
#include <emerge/level.h>
#include <emerge/link.h>
#include <emerge/mark.h>
#include <emerge/motion.h>
#include <emerge/navigation.h>
#include <emerge/node.h>
#include <emerge/place.h>
#include <emerge/profiler.h>
#include <emerge/proximity.h>
#include <emerge/raycast.h>
#include <emerge/recording.h>
#include <emerge/sight.h>
#include <emerge/snapshot.h>
#include <emerge/spot.h>
#include <emerge/streaming.h>
#include <emerge/ticket.h>
#include <emerge/tree.h>
#include <emerge/types.h>
#include <emerge/world.h>
#include <emerge/worlds.h>

#endif
