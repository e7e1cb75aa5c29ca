/* The module, and the Grid type: making one, editing it and drawing it. */
#include "module.h"

#include <string.h>

static PyTypeObject *grid_type;
static PyObject *read_error_type;

static PyObject *describe_error(const wb_error *error) {
    if (!error->line) return PyUnicode_FromFormat("%s", error->message);
    return PyUnicode_FromFormat("line %lld, column %lld: %s", (long long)error->line,
                                (long long)error->column, error->message);
}

PyObject *wb_raise(const wb_error *error) {
    if (PyErr_Occurred()) return NULL;
    if (error->status == WB_ERROR_MEMORY) return PyErr_NoMemory();
    PyObject *kind = error->status == WB_ERROR_WORK_LIMIT ? PyExc_TimeoutError : PyExc_ValueError;
    PyObject *message = describe_error(error);
    if (message) PyErr_SetObject(kind, message);
    Py_XDECREF(message);
    return NULL;
}

/* Takes the map, whatever the status of the calls that made it. */
static PyObject *wrap_map(wb_map *map, wb_status status, const wb_error *error) {
    Grid *grid =
        status == WB_OK ? (Grid *)PyType_GenericAlloc(grid_type, 0) : (Grid *)wb_raise(error);
    if (grid)
        grid->map = map;
    else
        wb_map_free(map);
    return (PyObject *)grid;
}

static void free_grid(PyObject *self) {
    wb_search_free(((Grid *)self)->idle_search);
    wb_map_free(((Grid *)self)->map);
    PyObject_Free(self);
    Py_DECREF((PyObject *)grid_type);
}

static PyObject *make_grid(PyObject *module, PyObject *arguments) {
    (void)module;
    int rows, cols;
    const char *strengths, *costs;
    Py_ssize_t strength_count, cost_count;
    if (!PyArg_ParseTuple(arguments, "iiy#z#", &rows, &cols, &strengths, &strength_count, &costs,
                          &cost_count))
        return NULL;
    if (strength_count != (int64_t)rows * cols || (costs && cost_count != strength_count))
        return PyErr_Format(PyExc_ValueError, "the costs must have the shape of the grid");
    wb_map *map;
    wb_error error;
    wb_status status = wb_map_create(&map, rows, cols, NULL, NULL, &error);
    if (status == WB_OK)
        status = wb_map_set_rows(map, 0, rows, (const uint8_t *)strengths, (const uint8_t *)costs,
                                 &error);
    return wrap_map(map, status, &error);
}

/* `entries` is the legend's lines, each ending in NUL, in memory that may be written to. */
static wb_status parse_legend(char *entries, wb_symbol *legend, size_t count, wb_error *error) {
    wb_status status = WB_OK;
    for (size_t i = 0; i < count && status == WB_OK; i++) {
        char *entry = entries;
        entries += strlen(entry) + 1;
        status = wb_symbol_parse(&legend[i], entry, error);
    }
    return status;
}

/* The names of the advice bits that are set, as a list. */
static PyObject *advice_names(uint32_t advice) {
    PyObject *names = PyList_New(0);
    for (uint32_t bit = 1; bit && names; bit <<= 1) {
        if (!(advice & bit)) continue;
        PyObject *name = PyUnicode_FromString(wb_advice_name((wb_advice)bit));
        if (!name || PyList_Append(names, name)) Py_CLEAR(names);
        Py_XDECREF(name);
    }
    return names;
}

/* Raises ReadError(message, advice, symbol), for the package to put into words. */
static PyObject *raise_with_advice(const wb_error *error, const wb_map_info *info) {
    PyObject *message = describe_error(error);
    PyObject *arguments =
        message ? Py_BuildValue("NNs", message, advice_names(info->advice), info->advice_symbol)
                : NULL;
    if (arguments) PyErr_SetObject(read_error_type, arguments);
    Py_XDECREF(arguments);
    return NULL;
}

/* The goals that the file gives, as a list. */
static PyObject *goals_of(const wb_map_info *info) {
    PyObject *goals = PyList_New(0);
    for (size_t i = 0; goals && info->has_goal && i < info->goal_count; i++) {
        PyObject *goal = Py_BuildValue("ii", info->goals[i].row, info->goals[i].col);
        if (!goal || PyList_Append(goals, goal)) Py_CLEAR(goals);
        Py_XDECREF(goal);
    }
    return goals;
}

static PyObject *read_grid(PyObject *module, PyObject *arguments) {
    (void)module;
    const char *bytes, *format;
    Py_ssize_t size;
    PyObject *entries;
    int header, digits, invert;
    wb_read_options options = WB_READ_OPTIONS_INIT;
    if (!PyArg_ParseTuple(arguments, "y#siiipYzzi", &bytes, &size, &format, &header, &digits,
                          &options.threshold, &invert, &entries, &options.layer, &options.level,
                          &options.cell_size))
        return NULL;
    char *text = PyByteArray_AsString(entries);
    for (Py_ssize_t i = 0; i < PyByteArray_Size(entries); i++) options.legend_count += !text[i];
    wb_symbol *legend = PyMem_Calloc(options.legend_count + 1, sizeof *legend);
    if (!legend) return PyErr_NoMemory();
    options.header = (wb_header)header;
    options.digits = (wb_digits)digits;
    options.invert = invert;
    options.legend = legend;
    wb_map *map = NULL;
    wb_map_info info = WB_MAP_INFO_INIT;
    wb_error error;
    PyThreadState *thread = PyEval_SaveThread();
    wb_status status = wb_format_parse(&options.format, format, &error);
    if (status == WB_OK) status = parse_legend(text, legend, options.legend_count, &error);
    if (status == WB_OK)
        status = wb_map_read_buffer(&map, bytes, (size_t)size, &options, &info, &error);
    PyEval_RestoreThread(thread);
    PyMem_Free(legend);
    if (status != WB_OK && info.advice) return raise_with_advice(&error, &info);
    PyObject *grid = wrap_map(map, status, &error);
    if (!grid) return NULL;
    return Py_BuildValue("Ns(iii)NL(sNs)", grid, wb_format_name(info.format), info.has_start,
                         info.start.row, info.start.col, goals_of(&info), (long long)info.breaks,
                         info.notes, advice_names(info.advice), info.advice_symbol);
}

static PyObject *grid_shape(PyObject *self, PyObject *unused) {
    (void)unused;
    return Py_BuildValue("ii", wb_map_rows(((Grid *)self)->map), wb_map_cols(((Grid *)self)->map));
}

static PyObject *grid_get(PyObject *self, PyObject *arguments) {
    wb_position at;
    if (!PyArg_ParseTuple(arguments, "(ii)", &at.row, &at.col)) return NULL;
    const wb_cell cell = wb_map_get_cell(((Grid *)self)->map, at);
    return Py_BuildValue("ii", cell.strength, cell.cost);
}

/* Returns False, and changes nothing, while the map is being searched. */
static PyObject *grid_set(PyObject *self, PyObject *arguments) {
    wb_position at;
    wb_cell cell;
    wb_error error;
    if (!PyArg_ParseTuple(arguments, "(ii)bb", &at.row, &at.col, &cell.strength, &cell.cost))
        return NULL;
    if (((Grid *)self)->readers) return Py_NewRef(Py_False);
    return wb_map_set_cell(((Grid *)self)->map, at, cell, &error) == WB_OK ? Py_NewRef(Py_True)
                                                                           : wb_raise(&error);
}

/* Every strength and then every cost, as one bytes object. */
static PyObject *grid_cells(PyObject *self, PyObject *unused) {
    (void)unused;
    const wb_map *map = ((Grid *)self)->map;
    const Py_ssize_t count = (Py_ssize_t)wb_map_rows(map) * wb_map_cols(map);
    PyObject *bytes =
        count <= PY_SSIZE_T_MAX / 2 ? PyBytes_FromStringAndSize(NULL, 2 * count) : PyErr_NoMemory();
    uint8_t *out = bytes ? (uint8_t *)PyBytes_AsString(bytes) : NULL;
    for (int32_t row = 0; out && row < wb_map_rows(map); row++)
        for (int32_t col = 0; col < wb_map_cols(map); col++, out++) {
            const wb_cell cell = wb_map_get_cell(map, (wb_position){row, col});
            out[0] = cell.strength;
            out[count] = cell.cost;
        }
    return bytes;
}

static bool append_bytes(void *array, const void *bytes, size_t size) {
    const Py_ssize_t used = PyByteArray_Size(array);
    if (PyByteArray_Resize(array, used + (Py_ssize_t)size)) return false;
    memcpy(PyByteArray_AsString(array) + used, bytes, size);
    return true;
}

static PyObject *grid_draw(PyObject *self, PyObject *arguments) {
    wb_query query;
    const char *route, *broken;
    Py_ssize_t route_size, broken_size;
    int picture;
    wb_draw_options options = {.size = sizeof options, .query = &query};
    if (!PyArg_ParseTuple(arguments, "O&y#y#ii", wb_to_query, &query, &route, &route_size, &broken,
                          &broken_size, &picture, &options.scale))
        return NULL;
    const wb_result result = {.cells = route_size / (Py_ssize_t)sizeof(wb_position),
                              .route = (const wb_position *)(const void *)route,
                              .broken = (const wb_position *)(const void *)broken,
                              .broken_count = (size_t)broken_size / sizeof(wb_position)};
    options.result = &result;
    options.picture = (wb_picture)picture;
    wb_error error;
    PyObject *array = PyByteArray_FromStringAndSize(NULL, 0);
    if (!array || wb_map_draw(((Grid *)self)->map, &options, append_bytes, array, &error) == WB_OK)
        return array;
    Py_DECREF(array);
    return wb_raise(&error);
}

static PyMethodDef grid_methods[] = {{"shape", grid_shape, METH_NOARGS},
                                     {"get", grid_get, METH_VARARGS},
                                     {"set", grid_set, METH_VARARGS},
                                     {"cells", grid_cells, METH_NOARGS},
                                     {"draw", grid_draw, METH_VARARGS},
                                     {"solve", wb_grid_solve, METH_VARARGS},
                                     {"tradeoff", wb_grid_tradeoff, METH_VARARGS},
                                     {"shortcuts", wb_grid_shortcuts, METH_VARARGS},
                                     {"field", wb_grid_field, METH_VARARGS},
                                     {NULL}};

static PyMethodDef module_methods[] = {{"pack", wb_pack_cells, METH_VARARGS},
                                       {"make", make_grid, METH_VARARGS},
                                       {"read", read_grid, METH_VARARGS},
                                       {NULL}};

PyMODINIT_FUNC PyInit__core(void);

PyMODINIT_FUNC PyInit__core(void) {
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "wallbreak._core", NULL, -1,
                                     module_methods};
    /* ISO C has no cast from a function to the void pointer that a slot holds. */
    const union {
        destructor function;
        void *pointer;
    } dealloc = {free_grid};
    PyType_Slot slots[] = {{Py_tp_dealloc, dealloc.pointer}, {Py_tp_methods, grid_methods}, {0}};
    PyType_Spec spec = {"wallbreak._core.Grid", sizeof(Grid), 0,
                        Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION, slots};
    grid_type = (PyTypeObject *)PyType_FromSpec(&spec);
    read_error_type =
        grid_type ? PyErr_NewException("wallbreak._core.ReadError", NULL, NULL) : NULL;
    PyObject *module = read_error_type ? PyModule_Create(&definition) : NULL;
    if (module && (PyModule_AddType(module, grid_type) ||
                   PyModule_AddObjectRef(module, "ReadError", read_error_type) ||
                   PyModule_AddStringConstant(module, "VERSION", WB_VERSION)))
        Py_CLEAR(module);
    return module;
}
