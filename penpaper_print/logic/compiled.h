/* Questions about a Python integer, answered from its digits with no call and no new integer.
 * hatch_build.py puts these in place of the Python that each comment shows. Whatever is not a plain integer,
 * zero or above, goes the ordinary way. */

#if CYTHON_USE_PYLONG_INTERNALS && PY_VERSION_HEX < 0x030C0000
#define PLAIN(x) (PyLong_CheckExact(x) && Py_SIZE(x) >= 0)
#define DIGITS(x) (((PyLongObject *)(x))->ob_digit)
#define LENGTH(x) Py_SIZE(x)
#elif CYTHON_USE_PYLONG_INTERNALS && defined(_PyLong_NON_SIZE_BITS) && defined(_PyLong_SIGN_MASK)
#define TAG(x) (((PyLongObject *)(x))->long_value.lv_tag)
#define PLAIN(x) (PyLong_CheckExact(x) && (TAG(x) & _PyLong_SIGN_MASK) != 2)
#define DIGITS(x) (((PyLongObject *)(x))->long_value.ob_digit)
#define LENGTH(x) ((Py_ssize_t)(TAG(x) >> _PyLong_NON_SIZE_BITS))
#else
#define PLAIN(x) 0
#define DIGITS(x) ((const unsigned int *)NULL)
#define LENGTH(x) 0
#endif

static CYTHON_INLINE long long word_count(long long value) {
    unsigned long long x = value < 0 ? 0 - (unsigned long long)value : (unsigned long long)value;
#if defined(__POPCNT__) || defined(__aarch64__)
    return __builtin_popcountll(x);
#else
    x -= x >> 1 & 0x5555555555555555ULL;
    x = (x & 0x3333333333333333ULL) + (x >> 2 & 0x3333333333333333ULL);
    return ((x + (x >> 4)) & 0x0f0f0f0f0f0f0f0fULL) * 0x0101010101010101ULL >> 56;
#endif
}

static CYTHON_INLINE long long word_length(long long value) {
    unsigned long long x = value < 0 ? 0 - (unsigned long long)value : (unsigned long long)value;
#ifdef __GNUC__
    return x ? 64 - __builtin_clzll(x) : 0;
#else
    long long length = 0;
    for (; x; x >>= 1) length++;
    return length;
#endif
}

static long long ask(PyObject *x, const char *method) {
    PyObject *answer = PyObject_CallMethod(x, method, NULL);
    long long value = answer ? PyLong_AsLongLong(answer) : -1;
    Py_XDECREF(answer);
    return value;
}

/* (a & b).bit_count() */
static CYTHON_INLINE long long shared_count(PyObject *a, PyObject *b) {
    long long count = 0;
    if (PLAIN(a) && PLAIN(b)) {
        Py_ssize_t at = LENGTH(a) < LENGTH(b) ? LENGTH(a) : LENGTH(b);
        while (at--) count += word_count(DIGITS(a)[at] & DIGITS(b)[at]);
    } else {
        PyObject *both = PyNumber_And(a, b);
        count = both ? ask(both, "bit_count") : -1;
        Py_XDECREF(both);
    }
    return count;
}

/* x.bit_count() */
static CYTHON_INLINE long long long_count(PyObject *x) { return shared_count(x, x); }

/* x.bit_length() */
static CYTHON_INLINE long long long_length(PyObject *x) {
    if (!PLAIN(x)) return ask(x, "bit_length");
    return LENGTH(x) ? (LENGTH(x) - 1) * PyLong_SHIFT + word_length(DIGITS(x)[LENGTH(x) - 1]) : 0;
}

/* bits(x), given core.grid's `bits` for the ordinary way */
static PyObject *long_bits(PyObject *x, PyObject *bits) {
    PyObject *found;
    Py_ssize_t at, next = 0;
    if (!PLAIN(x)) return PyObject_CallOneArg(bits, x);
    if (!(found = PyList_New((Py_ssize_t)long_count(x)))) return NULL;
    for (at = 0; at < LENGTH(x); at++) {
        long long rest;
        for (rest = DIGITS(x)[at]; rest; rest &= rest - 1) {
            PyObject *position = PyLong_FromLongLong(at * PyLong_SHIFT + word_length(rest & -rest) - 1);
            if (!position) {
                Py_DECREF(found);
                return NULL;
            }
            PyList_SET_ITEM(found, next++, position);
        }
    }
    return found;
}
