#include "agenda.h"

static bool comes_before(Visit a, Visit b)
{
    return a.slack != b.slack ? a.slack > b.slack : a.order < b.order;
}

bool agenda_add(Pile *agenda, Visit visit, Budget *budget)
{
    if (!pile_add(agenda, budget)) {
        return false;
    }
    Visit *visits = agenda->items;
    size_t place = agenda->count - 1;
    for (; place > 0 && comes_before(visit, visits[(place - 1) / 2]); place = (place - 1) / 2) {
        visits[place] = visits[(place - 1) / 2];
    }
    visits[place] = visit;
    return true;
}

Visit agenda_take(Pile *agenda)
{
    Visit *visits = agenda->items;
    Visit first = visits[0];
    Visit last = visits[--agenda->count];
    size_t place = 0;
    for (size_t child = 1; child < agenda->count; child = 2 * place + 1) {
        child += child + 1 < agenda->count && comes_before(visits[child + 1], visits[child]);
        if (!comes_before(visits[child], last)) {
            break;
        }
        visits[place] = visits[child];
        place = child;
    }
    visits[place] = last;
    return first;
}
