#include "ruler.h"

double ruler_length(const Ruler *ruler)
{
    return hypot(ruler->to.x - ruler->from.x, ruler->to.y - ruler->from.y);
}

Word ruler_text(const Ruler *ruler, const Level *level)
{
    Vec span = vec_sub(ruler->to, ruler->from);
    Vec tile = level->grid.cell_size;
    double tiles = round(hypot(span.x / tile.x, span.y / tile.y) * 100) / 100;
    return word_format("%g tile%s, %g px", tiles, tiles == 1 ? "" : "s",
                       round(ruler_length(ruler) * 10) / 10);
}
