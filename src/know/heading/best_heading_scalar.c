// This file compiles the choice of heading for the scalar path.
#include "base/wide/scalar.h"
#include "know/heading/best_heading.h"

#include "know/heading/best_heading.inc"

emerge_heading emg_weigh_headings_scalar(const emg_heading_question *question) {
    return weigh_headings(question);
}
