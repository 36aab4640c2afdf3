// These functions of expressions read what the agent knows, and never the world itself.
#ifndef EMG_DECIDE_EXPRESSIONS_KNOWLEDGE_FUNCTIONS_H
#define EMG_DECIDE_EXPRESSIONS_KNOWLEDGE_FUNCTIONS_H

#include "decide/data/expression.h"

emg_functions emg_knowledge_functions(void);

#endif
