// This header holds what the vector paths of eight lanes have in common. Their masks are integers
// of all ones or all zeros.
#ifndef EMG_BASE_WIDE_EIGHT_H
#define EMG_BASE_WIDE_EIGHT_H

#define EMG_LANES 8

typedef ints bools;

#define b_and i_and
#define b_or i_or
#define b_bits i_bits
#define b_all(is_set) i_all((is_set) ? -1 : 0)
#define b_not(a) i_equal(a, i_all(0))
// Keeps the integers where the mask is set, and gives 0 elsewhere.
#define i_where i_and
// These touch no more than `count` shorts, which is a multiple of eight, and not 0.
#define i_load_some_shorts(from, count) i_load_short(from)
#define i_store_some_shorts(to, a, count) i_store_short(to, a)

#endif
