// Listening is how a squad takes what another tells it by radio. It passes on what was news to it.
#ifndef EMG_SQUAD_LISTENING_H
#define EMG_SQUAD_LISTENING_H

#include "squad/squad.h"

bool emg_has_message_due(const emg_radio *radio, emg_time now);
// Takes the messages that are due from a radio whose listener the squad is.
void emg_take_messages(const emg_squad *squad, emg_radio *radio);

#endif
