#include "sort.h"
#include "test.h"

typedef struct {
    int key, place;
} Item;

static int by_key(const void *a, const void *b)
{
    return ((const Item *)a)->key - ((const Item *)b)->key;
}

TEST(any_list_comes_out_whole_and_in_order_with_equal_items_as_they_were)
{
    enum { MOST = 70 };
    Dice dice = {3};
    for (int count = 0; count <= MOST; count++) {
        Item before[MOST];
        Item after[MOST];
        for (int i = 0; i < count; i++) {
            before[i] = after[i] = (Item){dice_below(&dice, 5), i};
        }
        sort_stably(after, (size_t)count, sizeof *after, by_key);
        for (int i = 0; i < count; i++) {
            assert_int_equal(after[i].key, before[after[i].place].key);
            assert_true(i == 0 || after[i - 1].key * MOST + after[i - 1].place <
                                      after[i].key * MOST + after[i].place);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_list_comes_out_whole_and_in_order_with_equal_items_as_they_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
