/* wallbreak._core: the work that Python would do slowly. The package checks the arguments. */
#ifndef WB_PYTHON_MODULE_H
#define WB_PYTHON_MODULE_H

#define PY_SSIZE_T_CLEAN
#define Py_LIMITED_API 0x030b0000
#include <Python.h>

#include "wallbreak_io.h"

/* Its fields are touched only with the GIL held. */
typedef struct {
    PyObject base;
    wb_map *map;
    wb_search *idle_search; /* kept warm for the next query; NULL while that runs */
    size_t readers;         /* calls that are using the map, perhaps without the GIL */
} Grid;

/* Raises the exception for a failed call, unless one is raised already. Returns NULL. */
PyObject *wb_raise(const wb_error *error);

/* A converter for PyArg_ParseTuple, from (start, goals, breaks, diagonal, fewest_breaks, nearest,
 * max_work), in which goals are the bytes of an array of positions. It borrows them. */
int wb_to_query(PyObject *tuple, void *query);

/* cells.c */
PyObject *wb_pack_cells(PyObject *module, PyObject *arguments);

/* queries.c */
PyObject *wb_grid_solve(PyObject *self, PyObject *arguments);
PyObject *wb_grid_tradeoff(PyObject *self, PyObject *arguments);
PyObject *wb_grid_shortcuts(PyObject *self, PyObject *arguments);
PyObject *wb_grid_field(PyObject *self, PyObject *arguments);

#endif
