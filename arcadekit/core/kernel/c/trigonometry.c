/* Sine, cosine and arctangent from + - * / and sqrt alone, so that every platform agrees. */
#include "slots.h"

#define PI 3.141592653589793

static PyObject *sine_of(PyObject *angle, int quarter_turns)
{
    double radians;
    if (!read_number(angle, &radians)) {
        return DECLINED;
    }
    /* Like Python's round, rint takes a half to the even side. An int has no negative zero. */
    int64_t nearest = (int64_t)rint(radians / (PI / 2));
    double x = radians - (double)nearest * (PI / 2), square = x * x, series = 1.0;
    int quadrant = (int)((nearest + quarter_turns) & 3);
    for (int n = quadrant % 2 ? 16 : 17; n > 1; n -= 2) {
        series = 1.0 - series * square / (n * (n - 1));
    }
    double value = quadrant % 2 ? series : x * series;
    return PyFloat_FromDouble(quadrant > 1 ? -value : value);
}

PyObject *sine(PyObject *const *args)
{
    return sine_of(args[0], 0);
}

PyObject *cosine(PyObject *const *args)
{
    return sine_of(args[0], 1);
}

static double arctangent(double slope)
{
    /* Halving the angle twice makes the series converge in ten terms. */
    for (int i = 0; i < 2; i++) {
        slope /= 1.0 + sqrt(1.0 + slope * slope);
    }
    double square = slope * slope, series = 0.0;
    for (int odd = 19; odd > 0; odd -= 2) {
        series = 1.0 / odd - square * series;
    }
    return 4.0 * slope * series;
}

PyObject *direction(PyObject *const *args)
{
    double x, y;
    if (!read_number(args[0], &y) || !read_number(args[1], &x)) {
        return DECLINED;
    }
    if (fabs(y) > fabs(x)) {
        return PyFloat_FromDouble((y > 0 ? PI / 2 : -PI / 2) - arctangent(x / y));
    }
    if (x == 0) {
        return PyFloat_FromDouble(0.0);
    }
    return PyFloat_FromDouble(arctangent(y / x) + (x > 0 ? 0.0 : y >= 0 ? PI : -PI));
}
