// A pen is for debug drawing. It adds shapes that are of one layer and about one body.
#ifndef EMG_BASE_PEN_H
#define EMG_BASE_PEN_H

#include "base/records.h"

#include <emerge/debug.h>

typedef struct emg_pen {
    emg_records *shapes;
    uint32_t layer;
    emerge_id about;
} emg_pen;

void emg_draw_line(const emg_pen *pen, emerge_vec3 from, emerge_vec3 to, uint32_t color);
void emg_draw_arrow(const emg_pen *pen, emerge_vec3 from, emerge_vec3 to, uint32_t color);
void emg_draw_circle(const emg_pen *pen, emerge_vec3 centre, float radius, uint32_t color);
// Returns the colour with its alpha scaled by a strength from 0 to 1.
uint32_t emg_faded(uint32_t color, float strength);

#endif
