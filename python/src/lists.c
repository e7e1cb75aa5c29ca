/* From lists and arrays of positions, costs and budgets to bytes objects that hold C arrays.
 * An array is read in place, with no Python object for its items. */
#include "arrays.h"

static PyObject *make_room(Py_ssize_t count, size_t item_size, void *address) {
    PyObject *bytes = count <= PY_SSIZE_T_MAX / (Py_ssize_t)item_size
                          ? PyBytes_FromStringAndSize(NULL, count * (Py_ssize_t)item_size)
                          : PyErr_NoMemory();
    const char *items = bytes ? PyBytes_AsString(bytes) : NULL;
    memcpy(address, &items, sizeof items);
    return bytes;
}

/* ---- Positions ---- */

static inline bool narrow(const char *name, int64_t row, int64_t col, wb_position *at) {
    *at = (wb_position){(int32_t)row, (int32_t)col};
    if (at->row == row && at->col == col) return true;
    PyErr_Format(PyExc_ValueError, "a %s is far off the map", name);
    return false;
}

bool wb_to_position(const char *name, PyObject *value, wb_position *at) {
    if (!wb_check_unmasked(name, value)) return false;
    const bool has_order = !PyAnySet_Check(value) && !PyDict_Check(value);
    PyObject *pair = has_order ? PySequence_Tuple(value) : NULL;
    int64_t numbers[2];
    bool is_pair = pair && PyTuple_Size(pair) == 2, is_masked = false;
    for (int i = 0; i < 2 && is_pair; i++) {
        PyObject *number = PyTuple_GetItem(pair, i);
        is_masked = !PyLong_CheckExact(number) && !wb_check_unmasked(name, number);
        is_pair = !is_masked && wb_to_integer(number, &numbers[i]);
    }
    Py_XDECREF(pair);
    if (is_pair) return narrow(name, numbers[0], numbers[1], at);
    if (is_masked || (PyErr_Occurred() && !PyErr_ExceptionMatches(PyExc_TypeError))) return false;
    PyErr_Clear();
    PyErr_Format(PyExc_TypeError, "a %s must be a pair of integers (row, col), not %.80R", name,
                 value);
    return false;
}

static PyObject *positions_of_array(const char *name, const Array *array) {
    const Encoding encoding = array->encoding;
    if (array->cols != 2 || encoding.is_float)
        return PyErr_Format(PyExc_TypeError,
                            "an array of %ss must have pairs of integers (row, col), or be a mask "
                            "of bools",
                            name);
    wb_position *out;
    PyObject *bytes = make_room(array->rows, sizeof *out, &out);
    for (Py_ssize_t i = 0; bytes && i < array->rows; i++)
        if (!narrow(name, integer_at(item_at(array, i, 0), &encoding),
                    integer_at(item_at(array, i, 1), &encoding), out + i))
            Py_CLEAR(bytes);
    return bytes;
}

static PyObject *positions_of_items(const char *name, PyObject *items) {
    const Py_ssize_t count = PyTuple_Size(items);
    wb_position *out;
    PyObject *bytes = make_room(count, sizeof *out, &out);
    for (Py_ssize_t i = 0; bytes && i < count; i++)
        if (!wb_to_position(name, PyTuple_GetItem(items, i), out + i)) Py_CLEAR(bytes);
    return bytes;
}

/* The cells that are true, row after row. */
static PyObject *positions_of_mask(const char *name, PyObject *mask, Shape shape) {
    PyObject *plane =
        wb_call_helper("mask_plane", Py_BuildValue("sO(ii)", name, mask, shape.rows, shape.cols));
    if (!plane) return NULL;
    const char *cells = PyBytes_AsString(plane);
    Py_ssize_t count = 0;
    for (Py_ssize_t i = 0, size = PyBytes_Size(plane); i < size; i++) count += cells[i] != 0;
    wb_position *out;
    PyObject *bytes = make_room(count, sizeof *out, &out);
    /* Every cell is written, and only a true one is kept, since a branch would be unpredictable. */
    Py_ssize_t found = 0;
    for (int32_t row = 0; bytes && found < count; row++)
        for (int32_t col = 0; col < shape.cols && found < count; col++) {
            out[found] = (wb_position){row, col};
            found += *cells++ != 0;
        }
    Py_DECREF(plane);
    return bytes;
}

static bool starts_with_bool(PyObject *row) {
    Array array;
    if (PyList_Check(row)) return PyList_Size(row) && PyBool_Check(PyList_GetItem(row, 0));
    if (PyTuple_Check(row)) return PyTuple_Size(row) && PyBool_Check(PyTuple_GetItem(row, 0));
    if (!wb_open_array(row, 1, &array)) return false;
    PyBuffer_Release(&array.view);
    return array.encoding.is_bool;
}

static PyObject *one_position(const char *name, PyObject *value) {
    wb_position at;
    return wb_to_position(name, value, &at) ? PyBytes_FromStringAndSize((char *)&at, sizeof at)
                                            : NULL;
}

PyObject *wb_pack_positions(const char *name, PyObject *value, Shape shape, bool may_be_one) {
    if (!wb_check_unmasked(name, value)) return NULL;
    Array array;
    if (wb_open_array(value, 2, &array)) {
        PyObject *bytes = array.encoding.is_bool ? positions_of_mask(name, value, shape)
                                                 : positions_of_array(name, &array);
        PyBuffer_Release(&array.view);
        return bytes;
    }
    PyObject *items = PySequence_Tuple(value);
    if (!items && !PyErr_ExceptionMatches(PyExc_TypeError)) return NULL;
    if (!items) {
        PyErr_Clear();
        return one_position(name, value);
    }
    PyObject *first = PyTuple_Size(items) ? PyTuple_GetItem(items, 0) : NULL;
    const bool is_one = first && may_be_one && !PySequence_Check(first) && !PyIter_Check(first);
    PyObject *bytes = is_one ? one_position(name, PyIter_Check(value) ? items : value)
                      : first && starts_with_bool(first) ? positions_of_mask(name, items, shape)
                                                         : positions_of_items(name, items);
    Py_DECREF(items);
    return bytes;
}

/* ---- A number for each ---- */

static bool to_cost(const char *name, Py_ssize_t index, PyObject *value, double *cost) {
    if (!wb_check_unmasked(name, value)) return false;
    *cost = PyFloat_AsDouble(value);
    if (!PyErr_Occurred()) return true;
    PyErr_Clear();
    PyErr_Format(PyExc_TypeError, "%s[%zd] must be a number, not %.80R", name, index, value);
    return false;
}

/* A text, a set and a dict can be gone through too, but not in an order that means anything. */
static PyObject *items_in_order(PyObject *value) {
    if (PyUnicode_Check(value) || PyBytes_Check(value) || PyAnySet_Check(value) ||
        PyDict_Check(value) || (!PyList_Check(value) && PyObject_HasAttrString(value, "items")))
        return NULL;
    PyObject *items = PySequence_Tuple(value);
    if (!items && PyErr_ExceptionMatches(PyExc_TypeError)) PyErr_Clear();
    return items;
}

PyObject *wb_pack_costs(const char *name, PyObject *value) {
    if (!wb_check_unmasked(name, value)) return NULL;
    Array array;
    double *out;
    if (wb_open_array(value, 1, &array)) {
        PyObject *bytes = make_room(array.rows, sizeof *out, &out);
        for (Py_ssize_t i = 0; bytes && i < array.rows; i++)
            out[i] = number_at(item_at(&array, i, 0), &array.encoding);
        PyBuffer_Release(&array.view);
        return bytes;
    }
    PyObject *items = items_in_order(value);
    if (!items && !PyErr_Occurred())
        PyErr_Format(PyExc_TypeError, "%s must be a list of numbers, not %.80R", name, value);
    PyObject *bytes = items ? make_room(PyTuple_Size(items), sizeof *out, &out) : NULL;
    for (Py_ssize_t i = 0; bytes && i < PyTuple_Size(items); i++)
        if (!to_cost(name, i, PyTuple_GetItem(items, i), out + i)) Py_CLEAR(bytes);
    Py_XDECREF(items);
    return bytes;
}

bool wb_to_budget(PyObject *value, int64_t *budget) {
    Choices choices = {.query.breaks = *budget};
    if (!wb_choose(&choices, OPTION_BREAKS, "breaks_left", value)) return false;
    *budget = choices.query.breaks;
    return true;
}

static bool check_budget_count(Py_ssize_t given, Py_ssize_t count) {
    if (given == count) return true;
    PyErr_Format(PyExc_ValueError,
                 "breaks_left must be one number, or one for each of the %zd units", count);
    return false;
}

bool wb_fill_budgets(PyObject *value, int64_t whole, int64_t *out, Py_ssize_t count) {
    if (!wb_check_unmasked("breaks_left", value)) return false;
    Array array;
    if (wb_open_array(value, 1, &array)) {
        const bool has_integers = !array.encoding.is_float;
        const bool fits = has_integers && check_budget_count(array.rows, count);
        for (Py_ssize_t i = 0; fits && i < count; i++)
            out[i] = integer_at(item_at(&array, i, 0), &array.encoding);
        PyBuffer_Release(&array.view);
        if (has_integers) return fits;
    }
    PyObject *items = value == Py_None || PyLong_Check(value) ? NULL : items_in_order(value);
    bool filled = items ? check_budget_count(PyTuple_Size(items), count)
                        : !PyErr_Occurred() && wb_to_budget(value, &whole);
    for (Py_ssize_t i = 0; filled && i < count; i++) {
        out[i] = whole;
        if (items) filled = wb_to_budget(PyTuple_GetItem(items, i), out + i);
    }
    Py_XDECREF(items);
    return filled;
}

/* ---- For a flow, which keeps its own copies ---- */

PyObject *wb_copy_goals(PyObject *module, PyObject *arguments) {
    (void)module;
    PyObject *goals;
    Shape shape;
    if (!PyArg_ParseTuple(arguments, "O(ii)", &goals, &shape.rows, &shape.cols)) return NULL;
    return wb_pack_positions("goal", goals, shape, true);
}

PyObject *wb_copy_goal_costs(PyObject *module, PyObject *costs) {
    (void)module;
    return wb_pack_costs("goal_costs", costs);
}
