/* Draws packed quads into a small picture. plain/painting.py says what the arguments are. */
#include "kernel.h"

#include <math.h>
#include <string.h>

enum { MIX, ADD, MULTIPLY, SCREEN };
enum { LONGEST_ROW = 4096 };
static const double RADIANS_A_DEGREE = 3.141592653589793 / 180;

typedef struct { float x, y, depth, angle; } QuadPlace;
typedef struct { float w, h; unsigned char tint[4]; float slot; } QuadStyle;
typedef struct { int width, height; const unsigned char *texels; } Texture;
typedef struct {
    unsigned char *pixels;
    int row_length, left, top, right, bottom, blend;
    double origin_x, origin_y, pixel_w, pixel_h;
} Picture;

static inline void blend(unsigned char *pixel, const unsigned char *texel,
                         const unsigned char *tint, int way)
{
    unsigned alpha = texel[3] * (unsigned)tint[3] / 255;
    for (int channel = 0; alpha && channel < 3; channel++) {
        unsigned below = pixel[channel], color = texel[channel] * (unsigned)tint[channel] / 255;
        if (way == ADD) {
            color = below + color * alpha / 255;
            color = color > 255 ? 255 : color;
        } else if (way == SCREEN) {
            color = below + color * alpha / 255 * (255 - below) / 255;
        } else {
            color = way == MULTIPLY ? color * below / 255 : color;
            color = (color * alpha + below * (255 - alpha)) / 255;
        }
        pixel[channel] = (unsigned char)color;
    }
}

static double within_range(double value, int low, int high)
{
    return value < low ? low : value > high ? high : value;
}

static double at_least(double side, double least)
{
    return fabs(side) >= least ? side : side > 0 ? least : -least;
}

/* False if the function declines. */
static bool apply(Job *function, double radians, double *result)
{
    PyObject *angle = PyFloat_FromDouble(radians);
    PyObject *value = angle ? function(&angle) : NULL;
    Py_XDECREF(angle);
    if (value == NULL || value == DECLINED) {
        PyErr_Clear();
        return false;
    }
    *result = PyFloat_AsDouble(value);
    Py_DECREF(value);
    return true;
}

/* Most quads are upright, and then a column of the picture always shows one of the texture. */
static void paint_upright(const Picture *p, QuadPlace place, const unsigned char *tint, Texture t,
                          double per_x, double per_y, const int columns[2], const int rows[2])
{
    int texel_at[LONGEST_ROW];
    for (int column = columns[0]; column < columns[1]; column++) {
        double u = t.width / 2.0 + (p->origin_x + (column + 0.5) * p->pixel_w - place.x) * per_x;
        texel_at[column] = u >= 0 && u < t.width ? 4 * (int)u : -1;
    }
    bool is_untinted = p->blend == MIX && memcmp(tint, "\xff\xff\xff\xff", 4) == 0;
    for (int row = rows[0]; row < rows[1]; row++) {
        double v = t.height / 2.0 - (p->origin_y - (row + 0.5) * p->pixel_h - place.y) * per_y;
        if (!(v >= 0 && v < t.height)) {
            continue;
        }
        const unsigned char *texels = t.texels + 4 * (size_t)v * (size_t)t.width;
        unsigned char *pixels = p->pixels + 3 * (size_t)row * (size_t)p->row_length;
        for (int column = columns[0]; column < columns[1]; column++) {
            if (texel_at[column] < 0) {
                continue;
            }
            const unsigned char *texel = texels + texel_at[column];
            if (is_untinted && texel[3] == 255) {
                memcpy(pixels + 3 * column, texel, 3);
            } else if (texel[3]) {
                blend(pixels + 3 * column, texel, tint, p->blend);
            }
        }
    }
}

static bool paint(const Picture *p, QuadPlace place, QuadStyle style, Texture t)
{
    double x = place.x, y = place.y, sin = 0, cos = 1, radians = place.angle * RADIANS_A_DEGREE;
    if (!(style.w && style.h && isfinite(x + y + place.angle + style.w + style.h))) {
        return true;
    }
    if (place.angle && !(apply(sine, radians, &sin) && apply(cosine, radians, &cos))) {
        return false;
    }
    double w = at_least(style.w, p->pixel_w), h = at_least(style.h, p->pixel_h);
    double reach_x = (fabs(w * cos) + fabs(h * sin)) / 2 / p->pixel_w;
    double reach_y = (fabs(w * sin) + fabs(h * cos)) / 2 / p->pixel_h;
    double across = (x - p->origin_x) / p->pixel_w, down = (p->origin_y - y) / p->pixel_h;
    int columns[] = {(int)floor(within_range(across - reach_x, p->left, p->right)),
                     (int)ceil(within_range(across + reach_x, p->left, p->right))};
    int rows[] = {(int)floor(within_range(down - reach_y, p->top, p->bottom)),
                  (int)ceil(within_range(down + reach_y, p->top, p->bottom))};
    double per_x = t.width / w, per_y = t.height / h;
    if (!place.angle) {
        paint_upright(p, place, style.tint, t, per_x, per_y, columns, rows);
        return true;
    }
    for (int row = rows[0]; row < rows[1]; row++) {
        double dy = p->origin_y - (row + 0.5) * p->pixel_h - y;
        for (int column = columns[0]; column < columns[1]; column++) {
            double dx = p->origin_x + (column + 0.5) * p->pixel_w - x;
            double u = t.width / 2.0 + (dx * cos - dy * sin) * per_x;
            double v = t.height / 2.0 - (dx * sin + dy * cos) * per_y;
            if (u >= 0 && u < t.width && v >= 0 && v < t.height) {
                blend(p->pixels + 3 * ((size_t)row * (size_t)p->row_length + (size_t)column),
                      t.texels + 4 * ((size_t)v * (size_t)t.width + (size_t)u), style.tint, p->blend);
            }
        }
    }
    return true;
}

static bool read_texture(PyObject *textures, float slot, Texture *texture)
{
    if (!(slot >= 0 && slot < PyList_GET_SIZE(textures))) {
        return false;
    }
    PyObject *entry = PyList_GET_ITEM(textures, (Py_ssize_t)slot), *data;
    if (!PyArg_ParseTuple(entry, "iiS", &texture->width, &texture->height, &data)) {
        return false;
    }
    texture->texels = (const unsigned char *)PyBytes_AS_STRING(data);
    return texture->width > 0 && texture->height > 0
        && PyBytes_GET_SIZE(data) == 4 * (long long)texture->width * texture->height;
}

static bool read_picture(PyObject *const *args, Picture *p)
{
    bool is_read = PyByteArray_CheckExact(args[0])
        && PyArg_ParseTuple(args[1], "iiiii", &p->row_length, &p->left, &p->top, &p->right, &p->bottom)
        && PyArg_ParseTuple(args[2], "dddd", &p->origin_x, &p->origin_y, &p->pixel_w, &p->pixel_h)
        && PyArg_Parse(args[6], "i", &p->blend);
    if (!is_read) {
        return false;
    }
    p->pixels = (unsigned char *)PyByteArray_AS_STRING(args[0]);
    return p->left >= 0 && p->left <= p->right && p->right <= p->row_length
        && p->row_length <= LONGEST_ROW && p->top >= 0 && p->top <= p->bottom
        && 3 * (long long)p->row_length * p->bottom <= PyByteArray_GET_SIZE(args[0])
        && p->pixel_w > 0 && p->pixel_h > 0
        && isfinite(p->origin_x + p->origin_y + p->pixel_w + p->pixel_h);
}

PyObject *paint_quads(PyObject *const *args)
{
    Picture picture;
    PyObject *places = args[3], *styles = args[4], *textures = args[5];
    if (!(read_picture(args, &picture) && PyBytes_CheckExact(places) && PyBytes_CheckExact(styles)
          && PyList_Check(textures) && PyBytes_GET_SIZE(places) == PyBytes_GET_SIZE(styles))) {
        PyErr_Clear();
        return DECLINED;
    }
    for (size_t index = 0; index < (size_t)PyBytes_GET_SIZE(places) / sizeof(QuadPlace); index++) {
        QuadPlace place;
        QuadStyle style;
        Texture texture;
        memcpy(&place, PyBytes_AS_STRING(places) + index * sizeof place, sizeof place);
        memcpy(&style, PyBytes_AS_STRING(styles) + index * sizeof style, sizeof style);
        /* Some may be painted by now, so it is too late to hand the call to the plain kernel. */
        if (!(read_texture(textures, style.slot, &texture) && paint(&picture, place, style, texture))) {
            PyErr_SetString(PyExc_ValueError, "a quad has no texture, or an absurd angle");
            return NULL;
        }
    }
    Py_RETURN_NONE;
}
