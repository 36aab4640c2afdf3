// Barks give a squad a voice: one member barks, and the nearest other replies.
#ifndef EMG_SQUAD_BARKS_H
#define EMG_SQUAD_BARKS_H

#include "squad/squad.h"

// Makes a bark unless it is cooling down. If `barker` is gone, the member nearest the marker barks.
void emg_make_bark(const emg_squad *squad, emerge_id barker, const char *name);
void emg_reply_to_barks(const emg_squad *squad);

#endif
