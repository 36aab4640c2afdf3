#include "squad/formation.h"

#include "base/rules.h"

#define ROPE 1.5F // metres

static const emg_vec3 east = {1, 0, 0};

void emg_station_transfer(void *request, emg_stream *stream) {
    emg_station *station = request;
    emg_stream_handle(stream, &station->anchor);
    emg_stream_float(stream, &station->spacing);
    emg_stream_u8(stream, &station->formation);
    emg_stream_u8(stream, &station->slot);
    emg_stream_u8(stream, &station->members);
    emg_stream_u8(stream, &station->manner);
    emg_stream_float(stream, &station->bearing);
    emg_stream_vec3(stream, &station->tail);
    emg_stream_vec3(stream, &station->place);
    emg_stream_vec3(stream, &station->goal);
    emg_stream_float(stream, &station->speed);
    emg_stream_check(stream,
                     emg_is_size(station->spacing) && emg_is_size(station->speed) &&
                         station->formation <= EMG_FORMATION_RING &&
                         station->manner <= EMG_MANNER_SEEKING && station->slot < EMG_MAX_GROUP &&
                         station->bearing >= 0 && station->bearing <= 1,
                     "station");
}

void emg_station_shift(void *request, emg_vec3 origin) {
    emg_station *station = request;
    station->tail = emg_shifted(station->tail, origin);
    station->place = emg_shifted(station->place, origin);
    station->goal = emg_shifted(station->goal, origin);
}

void emg_station_draw(const emg_station *station, const emg_self *self, const emg_pen *pen) {
    const uint32_t green = 0x63e6beff;
    if (station->manner != EMG_MANNER_NONE) {
        emg_draw_circle(pen, station->place, self->radius, green);
        emg_draw_line(pen, self->position, station->place, emg_faded(green, 0.5F));
    }
}

static emg_vec3 heading_of(const emg_station *station, emg_vec3 anchor) {
    return emg_unit_or(emg_flat(emg_sub(anchor, station->tail)), east);
}

static void tie_tail(emg_station *station, emg_vec3 anchor, emg_vec3 heading) {
    station->tail = emg_shifted(anchor, emg_scale(heading, ROPE));
}

emg_vec3 emg_drag_tail(emg_station *station, emg_vec3 anchor) {
    const emg_vec3 heading = heading_of(station, anchor);
    if (emg_flat_distance(anchor, station->tail) > ROPE) {
        tie_tail(station, anchor, heading);
    }
    return heading;
}

static uint32_t files_of(const emg_station *station) {
    return station->formation <= EMG_FORMATION_LINE ? 2 : 1;
}

emg_vec3 emg_slot_offset(const emg_station *station, uint32_t slot) {
    const float diagonal = 0.70710678F;
    const uint32_t rank = slot / files_of(station) + 1;
    const float distance = (float)rank * station->spacing;
    const float left = slot % 2 ? -distance : distance;
    switch (station->formation) {
    case EMG_FORMATION_WEDGE:
        return (emg_vec3){diagonal * distance, diagonal * left, 0};
    case EMG_FORMATION_LINE:
        return (emg_vec3){0, left, 0};
    default:
        return (emg_vec3){distance, 0, 0};
    }
}

// Files.

// Newcomers face as the group does. A new group faces from its middle to the anchor.
static emg_vec3 heading_of_group(const emg_group_member *members, uint32_t count) {
    emg_vec3 sum = {0, 0, 0};
    for (const emg_group_member *each = members; each < members + count; each++) {
        if (each->station->members > 0) {
            return heading_of(each->station, each->anchor);
        }
        sum = emg_add(sum, emg_flat(emg_sub(each->anchor, each->position)));
    }
    return emg_unit_or(sum, east);
}

static emg_station *nearest_newcomer(const emg_group_member *members, uint32_t count, uint32_t slot,
                                     emg_vec3 heading) {
    const emg_group_member *best = NULL;
    float least = 0;
    for (const emg_group_member *each = members; each < members + count; each++) {
        // Those who only follow line up by their distance, on whichever side they are.
        const bool has_shape = each->station->formation != EMG_FORMATION_FOLLOW;
        const emg_vec3 offset = emg_scale(emg_slot_offset(each->station, slot), has_shape);
        float distance =
            emg_distance(each->position, emg_offset_from(each->anchor, heading, offset));
        if (each->station->members == 0 && (!best || distance < least)) {
            best = each;
            least = distance;
        }
    }
    if (best) {
        tie_tail(best->station, best->anchor, heading);
    }
    return best ? best->station : NULL;
}

// A gap goes to the next in its own file, or else to the last of all if that one is left over.
static emg_station *take_successor(emg_station **holders, uint32_t gap, uint32_t files,
                                   uint32_t count) {
    uint32_t next = gap + files;
    while (next < EMG_MAX_GROUP && !holders[next]) {
        next += files;
    }
    for (uint32_t last = EMG_MAX_GROUP; next >= EMG_MAX_GROUP && last-- > count;) {
        next = holders[last] ? last : next;
    }
    if (next >= EMG_MAX_GROUP) {
        return NULL;
    }
    emg_station *successor = holders[next];
    holders[next] = NULL;
    return successor;
}

static void form_files(emg_group_member *members, uint32_t count) {
    const emg_vec3 heading = heading_of_group(members, count);
    emg_station *holders[EMG_MAX_GROUP] = {0};
    for (uint32_t i = 0; i < count; i++) {
        emg_station *station = members[i].station;
        if (station->members > 0 && !holders[station->slot]) {
            holders[station->slot] = station;
        } else {
            station->members = 0;
        }
    }
    for (uint32_t slot = 0; slot < count; slot++) {
        emg_station *holder = holders[slot];
        holder = holder ? holder : take_successor(holders, slot, files_of(members->station), count);
        holder = holder ? holder : nearest_newcomer(members, count, slot, heading);
        holder->slot = (uint8_t)slot;
        holder->members = (uint8_t)count;
    }
}

// Rings.

static float turns_of(emg_vec3 direction) {
    const float turns = (float)(emg_atan2((double)direction.y, (double)direction.x) / EMG_TAU);
    return turns - floorf(turns);
}

static void sort_by_bearing(emg_group_member *members, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        const emg_group_member next = members[i];
        uint32_t at = i;
        for (; at > 0 && members[at - 1].station->bearing > next.station->bearing; at--) {
            members[at] = members[at - 1];
        }
        members[at] = next;
    }
}

// The members keep their order round the ring, which is turned so that they go least far.
static void form_ring(emg_group_member *members, uint32_t count) {
    for (emg_group_member *each = members; each < members + count; each++) {
        if (each->station->members == 0) {
            each->station->bearing = turns_of(emg_sub(each->position, each->anchor));
        }
    }
    sort_by_bearing(members, count);
    float phase = 0;
    for (uint32_t i = 0; i < count; i++) {
        phase += (members[i].station->bearing - (float)i / (float)count) / (float)count;
    }
    for (uint32_t i = 0; i < count; i++) {
        const float bearing = phase + (float)i / (float)count;
        members[i].station->bearing = bearing - floorf(bearing);
        members[i].station->slot = (uint8_t)i;
        members[i].station->members = (uint8_t)count;
    }
}

void emg_assign_slots(emg_group_member *members, uint32_t count) {
    bool has_changed = false;
    for (uint32_t i = 0; i < count; i++) {
        has_changed |= members[i].station->members != count;
    }
    if (has_changed) {
        (members->station->formation == EMG_FORMATION_RING ? form_ring : form_files)(members,
                                                                                     count);
    }
}
