/* Distances from a point. Each job takes (actors, x, y, skip) first, and leaves out `skip`. */
#include "slots.h"

/* The way from an actor to the point. */
typedef struct {
    double dx, dy, length;
} Way;

typedef struct {
    Crowd crowd;
    Way *ways;
} Survey;

static bool survey_from(PyObject *const *args, Survey *survey)
{
    Crowd *crowd = &survey->crowd;
    double x, y, from_x, from_y;
    survey->ways = NULL;
    if (!gather_actors(args[0], crowd) || !read_number(args[1], &x) || !read_number(args[2], &y)
        || !(survey->ways = PyMem_New(Way, crowd->count))) {
        return false;
    }
    for (size_t i = 0; i < crowd->count; i++) {
        fetch_ahead(crowd->actors, crowd->count, i, FORWARD, SLOT_BIT(X) | SLOT_BIT(Y));
        PyObject *a = crowd->actors[i];
        if (!(traits_of(a) & ORDINARY_BOX) || !read_slot(a, X, &from_x)
            || !read_slot(a, Y, &from_y)) {
            return false;
        }
        double dx = x - from_x, dy = y - from_y;
        survey->ways[i] = (Way){dx, dy, sqrt(dx * dx + dy * dy)};
    }
    return true;
}

static void free_survey(Survey *survey)
{
    free_crowd(&survey->crowd);
    PyMem_Free(survey->ways);
}

PyObject *nearest(PyObject *const *args)
{
    Survey survey;
    PyObject *found = DECLINED;
    if (survey_from(args, &survey)) {
        double shortest = HUGE_VAL;
        found = Py_None;
        for (size_t i = 0; i < survey.crowd.count; i++) {
            if (survey.ways[i].length < shortest && survey.crowd.actors[i] != args[3]) {
                found = survey.crowd.actors[i];
                shortest = survey.ways[i].length;
            }
        }
        Py_INCREF(found);
    }
    free_survey(&survey);
    return found;
}

PyObject *within(PyObject *const *args)
{
    Survey survey;
    double distance;
    PyObject *found = DECLINED;
    if (survey_from(args, &survey) && read_number(args[4], &distance)) {
        found = PyList_New(0);
        for (size_t i = 0; found != NULL && i < survey.crowd.count; i++) {
            PyObject *a = survey.crowd.actors[i];
            if (survey.ways[i].length <= distance && a != args[3] && PyList_Append(found, a) < 0) {
                Py_CLEAR(found);
            }
        }
    }
    free_survey(&survey);
    return found;
}

static bool head_for(PyObject *actor, Way way, double speed)
{
    bool is_there = way.length == 0.0;
    return write_float(slot(actor, VX), is_there ? 0.0 : way.dx / way.length * speed)
        && write_float(slot(actor, VY), is_there ? 0.0 : way.dy / way.length * speed);
}

/* It takes (actor, target, speed). */
PyObject *aim(PyObject *const *args)
{
    PyObject *actor = args[0];
    Point from, to;
    double speed, old;
    /* Only numbers are replaced, because releasing anything else could run Python code. */
    if (!(traits_of(actor) & ORDINARY_BOX) || !read_target(actor, &from)
        || !read_target(args[1], &to) || !read_number(args[2], &speed)
        || !read_slot(actor, VX, &old) || !read_slot(actor, VY, &old)) {
        return DECLINED;
    }
    double dx = to.x - from.x, dy = to.y - from.y;
    Way way = {dx, dy, sqrt(dx * dx + dy * dy)};
    return head_for(actor, way, speed) ? Py_NewRef(Py_None) : NULL;
}

PyObject *chase(PyObject *const *args)
{
    Survey survey;
    double speed;
    PyObject *result = DECLINED;
    if (survey_from(args, &survey) && read_number(args[4], &speed)) {
        bool done = true;
        for (size_t i = 0; done && i < survey.crowd.count; i++) {
            PyObject *a = survey.crowd.actors[i];
            done = a == args[3] || head_for(a, survey.ways[i], speed);
        }
        result = done ? Py_NewRef(Py_None) : NULL;
    }
    free_survey(&survey);
    return result;
}
