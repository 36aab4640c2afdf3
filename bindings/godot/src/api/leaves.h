// This declares the nodes that scripts add to trees: host actions, and conditions.
#ifndef GD_API_LEAVES_H
#define GD_API_LEAVES_H

typedef struct gd_conditions gd_conditions;

void gd_conditions_free(gd_conditions *conditions);

#endif
