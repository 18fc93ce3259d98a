// What the tuner draws over the game: the arcs of a jump from here, their figures, a graph of the
// last moments, and hit boxes.
#pragma once

#include "arc.h"
#include "draw/canvas.h"
#include "draw/view.h"
#include "play/frame.h"
#include "play/trail.h"

typedef struct {
    // The arcs start from where the player last stood, so that a jump can be seen to follow them.
    World origin;
    bool has_origin;
    Arc full, tap, earlier;

    Tuning latest, before_change;
    bool has_latest, has_before, was_dragging;
    double seconds_since_change;

    bool shows_boxes, shows_route;
} Overlay;

// Forgets the arcs, as on another level.
void overlay_reset(Overlay *overlay);
void overlay_update(Overlay *overlay, const Frame *frame, bool dragging, double elapsed_seconds);
void overlay_draw(const Overlay *overlay, const Canvas *canvas, const View *view,
                  const Frame *frame);

// The graph, and above `bottom` a table of both arcs.
enum { FIGURES_HEIGHT = 28 };
void overlay_draw_figures(const Overlay *overlay, const Canvas *canvas, const View *view,
                          int bottom, const Frame *frame, const Trail *trail);
