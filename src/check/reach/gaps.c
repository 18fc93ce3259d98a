// The sweep leaves gaps in the ways to the goal, where a jump is hard or a creature is about. In a
// large level, a search from each coin and checkpoint would have to cross many of them. So they are
// first closed one by one, from the goal backward, and each of those searches is short.
#include "way_on.h"

enum { ANCHORS_OF_A_LARGE_LEVEL = 4000 };

bool gaps_go_on(Explorer *explorer)
{
    const ReachQuestion *question = &explorer->question;
    if (!question->route || explorer->anchors.count < ANCHORS_OF_A_LARGE_LEVEL ||
        (question->coin_count == 0 && !(question->traps && explorer->respawn_count > 1))) {
        return false;
    }
    while (explorer->anchors_linked < explorer->anchors.count) {
        int32_t anchor = explorer->anchors.items[explorer->anchors_linked++];
        const ReachNode *node = explorer_node(explorer, anchor);
        if (node->first_twin == anchor && !node->is_loose &&
            !node_has_unaided_way(node, ENDING_WIN)) {
            explorer_queue_by_distance(explorer, &explorer->unlinked, anchor);
        }
    }
    for (QueueEntry entry; queue_pop(&explorer->unlinked, &entry);) {
        if (way_on_seek_unaided(explorer, entry.item, ENDING_WIN)) {
            return true;
        }
    }
    return false;
}
