// A tree's interests say which bodies its expressions ask about, so that its agents attend to
// those.
#ifndef EMG_DECIDE_COMPILE_INTERESTS_H
#define EMG_DECIDE_COMPILE_INTERESTS_H

#include "decide/data/expression.h"
#include "know/concerns.h"

// This adds to the interests, and spares the expression the counts that it does not need.
void emg_gather_interests(const emg_expression *expression, emg_interests *interests);

#endif
