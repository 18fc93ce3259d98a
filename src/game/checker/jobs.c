#include "hash.h"
#include "remedies.h"

enum { MOST_MIB = 256 };

// One hard-won route must not make every glance after it slow.
enum { MOST_USUAL_NODES = 100000 };

static void begin_route(Study *study, Subject *subject)
{
    level_file_place_spawn(&subject->file, &study->trial.tuning);
    playback_begin(&study->trial.playback, &subject->file.level, &study->trial.tuning,
                   &subject->route);
    playback_trace(&study->trial.playback, study->results.route, ROUTE_POINTS);
}

// Takes over the finding's field.
static void show_reach(Study *study, SearchResult *finding)
{
    field_free(&study->results.reached);
    study->results.reached = finding->field;
    study->results.closest = finding->closest;
    finding->field = (Field){0};
}

static uint64_t hash_under(LevelFile *file, const Tuning *tuning)
{
    level_file_place_spawn(file, tuning);
    return level_hash(&file->level);
}

// What is known of a level is kept if it reads the same as before.
static void load(Study *study, Subject *subject)
{
    const Question *question = &study->question;
    bool is_current = subject == study_current(study);
    const char *name =
        is_current ? question->level : question->pack->items[subject - study->subjects - 1];
    LevelFile file;
    Problems ignored = {0};
    bool has_goal = level_file_load_with(&file, name, is_current ? question->legend : NULL, 0,
                                         study->folders, &ignored) &&
                    file.level.sets[BOXES_GOAL].count > 0;
    problems_free(&ignored);
    if (has_goal && subject->has_goal &&
        hash_under(&file, &question->tuning) == hash_under(&subject->file, &question->tuning)) {
        level_file_free(&file);
    } else {
        subject_free(subject);
        subject->file = file;
        subject->loaded = true;
        subject->has_goal = has_goal;
        subject->worked = study->first_tuning;
    }
    study->arriving &= !is_current;
}

// The routes from either side of a step, the nearer first.
static void add_hints(Trial *trial, const Line *line, double step)
{
    const Sample *nearest = line_working_near(line, step, 0);
    if (nearest) {
        const Sample *other = line_working_near(line, step, nearest->step > step ? -1 : 1);
        trial_add_hint(trial, &nearest->route);
        trial_add_hint(trial, other && other != nearest ? &other->route : &(Script){0});
    }
}

static void begin_verdict(Study *study, Subject *subject)
{
    Knob dragged = study->question.dragged;
    if (dragged != NO_KNOB) {
        add_hints(&study->trial, &subject->lines[dragged], study_slider(study, dragged)->today);
    }
    trial_add_hint(&study->trial, &subject->route);
    if (subject != study_current(study) && !subject->had_quick_look) {
        study->trial.limits = look_limits(LONG_LOOK, subject->usual_nodes, study->trial.limits);
    }
}

static void end_verdict(Study *study, Subject *subject, SearchResult *finding)
{
    bool was_whole = subject == study_current(study) || subject->had_quick_look;
    subject->had_quick_look = true;
    subject->progress_nodes = finding->progress_nodes;
    subject->verdict = finding->verdict == VERDICT_BEATABLE    ? LEVEL_BEATABLE
                       : finding->verdict == VERDICT_NOT_FOUND ? LEVEL_BROKEN
                       : was_whole                             ? LEVEL_UNSURE
                                                               : LEVEL_WAITING;
    if (subject->verdict == LEVEL_BEATABLE) {
        script_free(&subject->route);
        subject->route = finding->route;
        finding->route = (Script){0};
        subject->worked = study->question.tuning;
        if (finding->nodes > 0) {
            subject->usual_nodes = (int64_t)min_of((double)finding->nodes, MOST_USUAL_NODES);
        }
    }
    if (subject_is_stuck(subject) && subject->usual_nodes == 0) { // it has never been solved
        subject->usual_nodes = MOST_USUAL_NODES / 2;
    }
    if (subject == study_current(study)) {
        show_reach(study, finding);
    }
}

static void begin_probe(Study *study, const Job *job)
{
    Trial *trial = &study->trial;
    if (job->given) {
        trial->tuning = *job->given;
    } else {
        knob_set(job->knob, &trial->tuning,
                 slider_value_at(study_slider(study, job->knob), job->probe.step));
    }
    add_hints(trial, &job->subject->lines[job->knob], job->probe.step);
    trial_add_hint(trial, trial->hint_count == 0 ? &job->subject->route : &(Script){0});
    trial->limits = look_limits(job->probe.look, job->subject->usual_nodes, trial->limits);
}

static void end_probe(Study *study, const Job *job, const Tuning *tuning, SearchResult *finding)
{
    Subject *subject = job->subject;
    const Slider *slider = study_slider(study, job->knob);
    double step = job->probe.step;
    bool works = finding->verdict == VERDICT_BEATABLE;
    if (works && job->probe.look == GLANCE && finding->nodes > subject->usual_nodes) {
        subject->usual_nodes = (int64_t)min_of((double)finding->nodes, MOST_USUAL_NODES);
    }
    double value =
        step == round(step) ? slider_value_at(slider, step) : knob_get(job->knob, tuning);
    bool is_broken = finding->verdict == VERDICT_NOT_FOUND;
    Look look = is_broken ? WHOLE_SEARCH : job->probe.look;
    line_add(&subject->lines[job->knob], slider,
             (Sample){step, value, *tuning, works, finding->route, look, finding->progress_nodes,
                      is_broken});
    finding->route = (Script){0};
}

void job_begin(Study *study, Job job)
{
    study->job = job;
    if (!job.subject) {
        return;
    }
    study->trial = (Trial){&job.subject->file, study->question.tuning,
                           (SearchLimits){SEARCH_DEFAULT_NODES, (size_t)MOST_MIB << 20}};
    if (job.kind == JOB_VERDICT) {
        begin_verdict(study, job.subject);
    } else if (job.kind == JOB_ROUTE) {
        begin_route(study, job.subject);
    } else if (job.kind == JOB_PROBE) {
        begin_probe(study, &job);
    } else if (job.kind == JOB_BLOCKED) {
        // A search always goes the same way, so one that is run again can stop once it is stuck.
        study->trial.limits.most_nodes = job.subject->progress_nodes + STUCK_NODES;
    }
}

// False if there is no search to ask, as when the player has no room to start.
static bool begin_inquest(Study *study)
{
    const Sample *remedy = remedies_nearest(study);
    if (study->trial.search) {
        study->inquest = blocked_jump_search_begin(study->trial.search,
                                                   remedy ? &remedy->tuning : &study->trial.tuning,
                                                   remedy ? &remedy->route : &(Script){0});
    }
    return study->inquest;
}

static bool work_on(Study *study)
{
    switch (study->job.kind) {
    case JOB_LOAD:
        load(study, study->job.subject);
        return false;
    case JOB_ROUTE:
        return playback_go_on(&study->trial.playback);
    case JOB_VERDICT:
    case JOB_PROBE:
        return trial_go_on(&study->trial);
    case JOB_BLOCKED:
        return study->inquest ? blocked_jump_search_go_on(study->inquest)
                              : trial_go_on(&study->trial) || begin_inquest(study);
    default:
        return false;
    }
}

bool job_go_on(Study *study)
{
    if (work_on(study)) {
        return true;
    }
    Job job = study->job;
    if (job.kind == JOB_ROUTE) {
        study->results.route_count = study->trial.playback.point_count;
        study->has_route = true;
    }
    if (study->inquest) {
        study->results.blocked = blocked_jump_search_end(study->inquest);
        study->inquest = NULL;
    }
    Tuning tuning = study->trial.tuning;
    SearchResult finding = trial_end(&study->trial);
    if (job.kind == JOB_VERDICT) {
        end_verdict(study, job.subject, &finding);
    } else if (job.kind == JOB_PROBE) {
        end_probe(study, &job, &tuning, &finding);
    } else if (job.kind == JOB_BLOCKED) {
        study->has_blocked = true;
        show_reach(study, &finding);
    }
    search_result_free(&finding);
    job_drop(study);
    return false;
}

void job_drop(Study *study)
{
    if (study->inquest) {
        blocked_jump_search_end(study->inquest);
        study->inquest = NULL;
    }
    SearchResult finding = trial_end(&study->trial);
    search_result_free(&finding);
    study->job = (Job){JOB_NONE};
}
