#include "base/maths.h"

#include <string.h>

// Evaluates the even and the odd terms side by side, which halves the chain of dependent steps.
static inline double polynomial(double x, const double *terms, int count) {
    double even = 0;
    double odd = 0;
    for (int i = count - 2; i >= 0; i -= 2) {
        even = even * (x * x) + terms[i];
        odd = odd * (x * x) + terms[i + 1];
    }
    return even + odd * x;
}

// The sine, the arctangent and the power are Taylor series, on an argument that is first made
// small.

double emg_sin(double angle) {
    static const double terms[] = {1,
                                   -1 / 6.0,
                                   1 / 120.0,
                                   -1 / 5040.0,
                                   1 / 362880.0,
                                   -1 / 39916800.0,
                                   1 / 6227020800.0,
                                   -1 / 1307674368000.0};
    double turns = angle * (1 / EMG_TAU);
    double x = (turns - floor(turns + 0.5)) * EMG_TAU;
    if (fabs(x) > EMG_PI / 2) {
        x = (x > 0 ? EMG_PI : -EMG_PI) - x;
    }
    return x * polynomial(x * x, terms, 8);
}

double emg_cos(double angle) {
    return emg_sin(angle + EMG_PI / 2);
}

double emg_atan2(double y, double x) {
    static const double terms[] = {1,        -1 / 3.0,  1 / 5.0,  -1 / 7.0,  1 / 9.0,  -1 / 11.0,
                                   1 / 13.0, -1 / 15.0, 1 / 17.0, -1 / 19.0, 1 / 21.0, -1 / 23.0};
    // Each row is the cosine and sine, unscaled, that turn 0, 45 or 90 degrees back to 0.
    static const double turns[3][2] = {{1, 0}, {1, 1}, {0, 1}};
    static const double signs[2] = {1, -1};
    const double tan_22_5 = 0.41421356237309505;
    double across = fabs(x);
    double up = fabs(y);
    if (across == 0 && up == 0) {
        return 0;
    }
    int eighths = (up > tan_22_5 * across) + (tan_22_5 * up > across);
    const double *turn = turns[eighths];
    double slope = (up * turn[0] - across * turn[1]) / (across * turn[0] + up * turn[1]);
    double angle = eighths * (EMG_PI / 4) + slope * polynomial(slope * slope, terms, 12);
    return signs[y < 0] * ((x < 0) * EMG_PI + signs[x < 0] * angle);
}

double emg_exp2(double exponent) {
    static const double terms[] = {1,         1,         1 / 2.0,    1 / 6.0,     1 / 24.0,
                                   1 / 120.0, 1 / 720.0, 1 / 5040.0, 1 / 40320.0, 1 / 362880.0};
    if (!(exponent > -1000)) {
        return 0;
    }
    double bounded = exponent < 1000 ? exponent : 1000;
    int64_t biased = (int64_t)(bounded + 1023.5);
    uint64_t bits = (uint64_t)biased << 52;
    double power;
    memcpy(&power, &bits, sizeof power);
    double x = (bounded - (double)(biased - 1023)) * 0.69314718055994530942;
    return power * polynomial(x, terms, 10);
}

emg_vec3 emg_heading(double angle) {
    return (emg_vec3){(float)emg_cos(angle), (float)emg_sin(angle), 0};
}

emg_vec3 emg_turn(emg_vec3 v, double angle) {
    emg_vec3 by = emg_heading(angle);
    return (emg_vec3){v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x, v.z};
}
