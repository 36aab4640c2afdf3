#include "base/maths.h"

double emg_sin(double angle) {
    double turns = angle / EMG_TAU;
    double x = (turns - floor(turns + 0.5)) * EMG_TAU;
    if (fabs(x) > EMG_PI / 2) {
        x = (x > 0 ? EMG_PI : -EMG_PI) - x;
    }
    // The Taylor series, by Horner's rule.
    double sum = 1;
    for (int n = 20; n > 0; n -= 2) {
        sum = 1 - sum * (x * x / (n * (n + 1)));
    }
    return x * sum;
}

double emg_cos(double angle) {
    return emg_sin(angle + EMG_PI / 2);
}

static double atan_to_one(double x) {
    // Halving the angle twice makes the series converge fast.
    x = x / (1 + sqrt(1 + x * x));
    x = x / (1 + sqrt(1 + x * x));
    double sum = 0;
    for (int n = 21; n > 0; n -= 2) {
        sum = 1.0 / n - x * x * sum;
    }
    return 4 * x * sum;
}

double emg_atan2(double y, double x) {
    double across = fabs(x);
    double up = fabs(y);
    if (across == 0 && up == 0) {
        return 0;
    }
    double angle = up <= across ? atan_to_one(up / across) : EMG_PI / 2 - atan_to_one(across / up);
    if (x < 0) {
        angle = EMG_PI - angle;
    }
    return y < 0 ? -angle : angle;
}

double emg_exp2(double exponent) {
    if (!(exponent > -1000)) {
        return 0;
    }
    double bounded = exponent < 1000 ? exponent : 1000;
    double whole = floor(bounded + 0.5);
    double x = (bounded - whole) * 0.69314718055994530942;
    double sum = 1;
    for (int n = 13; n > 0; n--) {
        sum = 1 + sum * (x / n);
    }
    for (int n = (int)fabs(whole); n > 0; n--) {
        sum *= whole > 0 ? 2 : 0.5;
    }
    return sum;
}

emg_vec3 emg_heading(double angle) {
    return (emg_vec3){(float)emg_cos(angle), (float)emg_sin(angle), 0};
}

emg_vec3 emg_turn(emg_vec3 v, double angle) {
    emg_vec3 by = emg_heading(angle);
    return (emg_vec3){v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x, v.z};
}
