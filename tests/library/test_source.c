/* What the judge reads from a solution's source without running it. */
#include "judge/run/source.h"
#include "testing.h"

TEST(recursion_is_a_function_that_calls_itself) {
    assert_true(source_recurses(span_of("def walk(at):\n    if at:\n        walk(at - 1)\n")));
    assert_true(source_recurses(span_of("int walk(int at) {\n    return walk(at - 1);\n}\n")));
    assert_false(source_recurses(span_of("def walk(at):\n    pass\nwalk(1)\n")));
    assert_false(source_recurses(span_of("\"\"\"  print(a[0])\n    print(a[1]) \"\"\"\n")));
    assert_false(source_recurses(span_of("'''  print(a[0])\n    print(a[1]) '''\n")));
}

RUN_TESTS(cmocka_unit_test(recursion_is_a_function_that_calls_itself))
