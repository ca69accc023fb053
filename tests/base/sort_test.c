// The stable sort, with memory and without.
#include "base/sort.h"
#include "support/allocations.h"
#include "support/test.h"

enum { MOST = 600 };

typedef struct {
    int key, place;
} item;

static int by_key(const void *a, const void *b)
{
    return ((const item *)a)->key - ((const item *)b)->key;
}

static int key_at(int place)
{
    return place * place * 7 % 23;
}

static void check_sorting(int count)
{
    item items[MOST];
    for (int i = 0; i < count; i++)
        items[i] = (item){key_at(i), i};
    sort_items(items, (size_t)count, sizeof *items, by_key);
    for (int i = 0; i < count; i++) {
        assert_int_equal(items[i].key, key_at(items[i].place));
        int order = i ? by_key(&items[i - 1], &items[i]) : -1;
        assert_true(order < 0 || (order == 0 && items[i - 1].place < items[i].place));
    }
}

TEST(equal_items_keep_their_order)
{
    for (int count = 0; count <= MOST; count += 1 + count / 8)
        check_sorting(count);
}

TEST(it_needs_no_memory)
{
    fail_allocation(0);
    check_sorting(MOST);
    assert_true(allocation_was_failed());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_items_keep_their_order),
        cmocka_unit_test(it_needs_no_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
