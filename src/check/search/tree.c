#include "tree.h"

#include "array.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE_BYTES = 1 << 17 }; // at most, unless one node is larger

Tree tree_new(size_t state_size)
{
    size_t align = _Alignof(Node);
    Tree tree = {sizeof(Node) + (state_size + align - 1) / align * align};
    while (tree.node_size << (tree.page_bits + 1) <= PAGE_BYTES) {
        tree.page_bits++;
    }
    return tree;
}

void tree_free(Tree *tree)
{
    for (size_t i = 0; i < tree->page_count; i++) {
        free(tree->pages[i]);
    }
    free(tree->pages);
}

uint32_t tree_add(Tree *tree, const Node *node, uint32_t parent, Budget *budget)
{
    if (tree->count == tree->page_count << tree->page_bits) {
        size_t bytes = tree->node_size << tree->page_bits;
        char *page = budget_claim(budget, bytes) ? malloc(bytes) : NULL;
        if (!page || !TRY_APPEND(tree->pages, tree->page_count, budget, page)) {
            free(page);
            budget->spent = true;
            return NO_NODE;
        }
    }
    Node *kept = memcpy(node_at(tree, (uint32_t)tree->count), node, tree->node_size);
    kept->parent = parent;
    return (uint32_t)tree->count++;
}

Script tree_route(const Tree *tree, uint32_t index)
{
    uint32_t *backward = NULL;
    int count = 0;
    for (; node_at(tree, index)->parent != NO_NODE; index = node_at(tree, index)->parent) {
        *APPEND(backward, count) = index;
    }
    Script route = {0};
    while (count-- > 0) {
        const Node *node = node_at(tree, backward[count]);
        script_add(&route, node->input, node->tick - node_at(tree, node->parent)->tick);
    }
    free(backward);
    return route;
}
