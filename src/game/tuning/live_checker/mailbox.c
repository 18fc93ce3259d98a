#include "mailbox.h"

// A field is large, so it is handed over, and only when it is new.
static void pass_results(CheckResults *to, CheckResults *from)
{
    DistanceField kept = to->reached;
    *to = *from;
    if (from->reached.visits) {
        field_free(&kept);
    } else {
        to->reached = kept;
    }
    from->reached = (DistanceField){0};
}

void mailbox_put_request(Mailbox *box, const CheckRequest *request)
{
    if (!check_request_is_same(request, &box->request)) {
        field_free(&box->answer.reached);
    }
    box->has_answer = false;
    check_request_copy(&box->request, request);
    atomic_store(&box->has_request, true);
    mutex_wake(box->lock);
}

void mailbox_visit(Mailbox *box, const CheckRequest *request, CheckResults *results)
{
    if (!mutex_try_lock(box->lock)) {
        return;
    }
    if (box->has_answer && check_request_is_same(request, &box->request)) {
        pass_results(results, &box->answer);
        box->has_answer = false;
    }
    if (request->edition != box->request.edition) {
        results->settled = false;
        mailbox_put_request(box, request);
    }
    mutex_unlock(box->lock);
}

bool mailbox_take_request(Mailbox *box, CheckRequest *request)
{
    if (!atomic_load(&box->has_request)) {
        return false;
    }
    mutex_lock(box->lock);
    check_request_copy(request, &box->request);
    atomic_store(&box->has_request, false);
    mutex_unlock(box->lock);
    return true;
}

void mailbox_put_answer(Mailbox *box, const CheckRequest *asked, CheckResults *results)
{
    mutex_lock(box->lock);
    if (check_request_is_same(asked, &box->request)) {
        pass_results(&box->answer, results);
        box->answer.settled &= asked->edition == box->request.edition;
        box->has_answer = true;
    }
    mutex_unlock(box->lock);
}

void mailbox_free(Mailbox *box)
{
    check_request_free(&box->request);
    field_free(&box->answer.reached);
    mutex_free(box->lock);
}
