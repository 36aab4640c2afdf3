#include "base/maths.h"
#include "base/text.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

static void functions_agree_with_libm(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 20000; i++) {
        double x = (double)random_between(&seed, -20, 20);
        double y = i % 50 == 0 ? 0 : (double)random_between(&seed, -20, 20);
        assert_near(emg_sin(x), sin(x), 1e-10);
        assert_near(emg_cos(x), cos(x), 1e-10);
        assert_near(emg_atan2(y, x), atan2(y, x), 1e-10);
        assert_near(emg_atan2(x, y), atan2(x, y), 1e-10);
        assert_near(emg_exp2(x) / exp2(x), 1, 1e-10);
    }
    assert_true(emg_exp2(0) == 1 && emg_exp2(-3) == 0.125 && emg_exp2(-2000) == 0);
}

static void reals_are_read_as_strtod_reads_them(void **state) {
    (void)state;
    const char *const texts[] = {"0", "-1.5", "0.1", "1e3", "123456.789e-7", "+2.5E+10", ".25"};
    for (uint32_t i = 0; i < COUNT_OF(texts); i++) {
        double value = -9;
        assert_int_equal(emg_scan_real(texts[i], &value), strlen(texts[i]));
        assert_true(value == strtod(texts[i], NULL));
    }
    double value;
    assert_int_equal(emg_scan_real("1e999", &value), 0);
    assert_int_equal(emg_scan_real("nan", &value), 0);
}

TESTS(cmocka_unit_test(functions_agree_with_libm),
      cmocka_unit_test(reals_are_read_as_strtod_reads_them))
