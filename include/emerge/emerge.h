/** @file
 * All of libemerge. Start with types.h for the conventions, and world.h for the tick.
 */
#ifndef EMERGE_EMERGE_H
#define EMERGE_EMERGE_H

#include <emerge/agent.h>
#include <emerge/belief.h>
#include <emerge/blackboard.h>
#include <emerge/body.h>
#include <emerge/debug.h>
#include <emerge/event.h>
#include <emerge/intent.h>
#include <emerge/snapshot.h>
#include <emerge/ticket.h>
#include <emerge/types.h>
#include <emerge/world.h>

#endif
