#include "scene.h"

#include "bare_terrain.h"
#include "creatures.h"
#include "goal.h"
#include "laws.h"
#include "missing_art.h"
#include "play/rooms.h"
#include "rulers.h"

// Layers above the spawn's hide the player. Another game may keep its markers under everything, so
// with a legend the player is also in front of all terrain.
static int first_front_layer(const LevelFile *file)
{
    const Map *map = &file->map;
    int after_spawn = map->layer_count;
    int after_terrain = 0;
    for (int l = 0; l < map->layer_count && !file->is_text; l++) {
        const Layer *layer = &map->layers[l];
        int count = layer->gids ? layer->cells.width * layer->cells.height : layer->object_count;
        for (int i = 0; layer->roles && i < count; i++) {
            if (layer->roles[i] == ROLE_SPAWN) {
                after_spawn = SDL_min(after_spawn, l + 1);
            } else if (file->legend.path && role_is_terrain(layer->roles[i])) {
                after_terrain = l + 1;
            }
        }
    }
    return SDL_max(after_spawn, after_terrain);
}

bool scene_load(Scene *scene, const LevelFile *file, const Canvas *canvas, const Folders *folders,
                Problems *problems)
{
    *scene = (Scene){.first_front_layer = first_front_layer(file), .wobble.index = -1};
    for (int i = 0; i < scene->first_front_layer; i++) {
        const Layer *layer = &file->map.layers[i];
        scene->terrain_layer =
            layer->kind == LAYER_TILES && layer->visible ? i : scene->terrain_layer;
    }
    scene->camera.view = (View){.width = PICTURE_WIDTH, .height = PICTURE_HEIGHT};
    camera_set_zoom(&scene->camera, &file->level, file->zoom);
    if (!map_art_load(&scene->map_art, &file->map, canvas, problems)) {
        return false;
    }
    scene->plain = terrain_lacks_art(&scene->map_art, file);
    return backdrop_load(&scene->backdrop, file, canvas, folders, problems);
}

void scene_free(Scene *scene)
{
    map_art_free(&scene->map_art);
    backdrop_free(&scene->backdrop);
}

void scene_reset(Scene *scene, const Frame *frame)
{
    const LevelFile *file = frame->file;
    if (!label_property(&file->map.label, "zoom")) {
        camera_set_zoom(&scene->camera, &file->level,
                        camera_fitting_zoom(&file->level, tuning_player_size(frame->tuning)));
    }
    SDL_zero(scene->particles);
    scene->particles.sprite_px = scene->camera.view.sprite_px;
    scene->cat = (CatMotion){0};
    scene->wobble.index = -1;
    scene->bent = 0;
    scene->looks_away = false;
    camera_snap(&scene->camera, &frame->file->level, frame_player_position(frame));
}

void scene_react(Scene *scene, const Frame *frame, Events events, bool may_shake)
{
    const Player *player = &frame->world->player;
    cat_motion_react(&scene->cat, events,
                     player_falling_speed(&frame->previous->player) / scene->camera.view.sprite_px);
    particles_react(&scene->particles, frame->world, events, 1 / frame->tuning->world.tick_rate);
    if (events_have(events, EVENT_SPRING)) {
        Box near = box_grown(body_box(&player->body), 8);
        scene->wobble = (SpringWobble){box_set_find(&frame->file->level.sets[BOXES_SPRING], near),
                                       frame_time(frame)};
    }
    if (may_shake && (events_have(events, EVENT_DEATH) || events_have(events, EVENT_STOMP))) {
        scene->camera.shake = events_have(events, EVENT_DEATH) ? 4 : 2;
    }
}

void scene_update(Scene *scene, const Frame *frame, int width, double real_seconds,
                  double game_seconds)
{
    const Player *player = &frame->world->player;
    Vec velocity = player->state == PLAYER_ALIVE ? player->body.velocity : vec(0, 0);
    scene->camera.view.width = width;
    if (scene->looks_away) {
        camera_show(&scene->camera, &frame->file->level, scene->looks_at, real_seconds);
    } else {
        camera_follow(&scene->camera, &frame->file->level, frame_player_position(frame), velocity,
                      real_seconds);
    }
    cat_motion_update(&scene->cat, player, &scene->camera.view, game_seconds);
    bool bending = player->bending && player->state == PLAYER_ALIVE;
    scene->bent += (bending - scene->bent) * (1 - exp(-22 * real_seconds));
    particles_update(&scene->particles, game_seconds);
}

// The sides of a map are walls, so what lies past them must not look like open air.
static void cover_outside(const Canvas *canvas, const View *view, const LevelFile *file)
{
    SDL_Rect inside = view_rect(view, file->level.bounds);
    if (is_room(file)) { // it is a little lower than the picture
        canvas_fill(canvas, (SDL_Rect){0, 0, view->width, inside.y}, INK);
    }
    canvas_fill(canvas, (SDL_Rect){0, 0, inside.x, view->height}, INK);
    canvas_fill(canvas,
                (SDL_Rect){inside.x + inside.w, 0, view->width - inside.x - inside.w, view->height},
                INK);
}

// Nor must the sky over a wall that goes on upward, which shows when a map is lower than the
// picture.
static void shade_barred_sky(const Canvas *canvas, const View *view, const Level *level)
{
    SDL_Color shade = INK;
    shade.a = 110;
    const BoxSet *barriers = &level->outside.barriers;
    for (int i = 0; i < barriers->count; i++) {
        Box box = barriers->boxes[i];
        bool is_endless = box.min.y < level->bounds.min.y;
        box.max.y = min_of(box.max.y, level_top_at(level, vec(box_centre(box).x, box.min.y + 1)));
        SDL_Rect rect = view_rect(view, box);
        int top = is_endless ? 0 : rect.y;
        if (rect.w > 0 && rect.y + rect.h > top) {
            canvas_fill(canvas, (SDL_Rect){rect.x, top, rect.w, rect.y + rect.h - top}, shade);
        }
    }
}

void scene_draw(const Scene *scene, const Canvas *canvas, const Frame *frame, const Frame *ghost)
{
    const View *view = &scene->camera.view;
    const LevelFile *file = frame->file;
    MapMoment moment = {.time_ms = (int64_t)(frame_time(frame) * 1000), .in_play = true};

    backdrop_draw(&scene->backdrop, canvas, view, camera_climbed(&scene->camera, &file->level));
    backdrop_draw_ground(file, canvas, view);
    if (!(frame->tuning->quirks & QUIRK_OPEN_TOP)) {
        shade_barred_sky(canvas, view, &file->level);
    }
    draw_bare_terrain(canvas, view, file);
    map_art_draw(&scene->map_art, &file->map, 0, scene->terrain_layer, canvas, view, moment);
    draw_zones(canvas, view, frame);
    draw_law_boxes(canvas, view, frame, scene->bent);
    map_art_draw(&scene->map_art, &file->map, scene->terrain_layer, scene->first_front_layer,
                 canvas, view, moment);
    if (scene->plain) {
        draw_all_terrain(canvas, view, &file->level);
    }
    draw_law_names(canvas, view, &file->level);
    draw_rulers(canvas, view, file);
    draw_things(canvas, view, frame, scene->wobble);
    draw_walkers(canvas, view, frame);
    draw_balls(canvas, view, frame);
    if (ghost && ghost->world->player.state == PLAYER_ALIVE) {
        draw_player(canvas, view, ghost, &(CatMotion){.stride = frame_time(ghost) * 150}, 0.6);
    }
    draw_player(canvas, view, frame, &scene->cat,
                goal_cat_faded(frame, scene->cat.finished_seconds));
    draw_caught_fish(canvas, view, frame, scene->cat.finished_seconds);
    particles_draw(&scene->particles, canvas, view);
    map_art_draw(&scene->map_art, &file->map, scene->first_front_layer, file->map.layer_count,
                 canvas, view, moment);
    cover_outside(canvas, view, file);
}

bool scene_paint(SDL_Surface *surface, const Vec *corner, const LevelFile *file,
                 const Tuning *tuning, const Folders *folders, Problems *problems)
{
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    Canvas canvas;
    Scene scene = {0};
    bool loaded = canvas_open(&canvas, renderer, folders, problems) &&
                  scene_load(&scene, file, &canvas, folders, problems);
    if (corner) {
        scene.camera.view = (View){*corner, surface->w, surface->h};
        camera_set_zoom(&scene.camera, &file->level, 1);
    }
    if (loaded && tuning) {
        World world;
        world_start(&world, &file->level, tuning);
        Frame frame = {file, tuning, &world, &world, 1};
        if (!corner) {
            scene_reset(&scene, &frame);
        }
        scene_draw(&scene, &canvas, &frame, NULL);
    } else if (loaded) {
        map_art_draw(&scene.map_art, &file->map, 0, file->map.layer_count, &canvas,
                     &scene.camera.view, (MapMoment){0});
        if (scene.plain) {
            draw_all_terrain(&canvas, &scene.camera.view, &file->level);
        }
    }
    SDL_RenderFlush(renderer);
    scene_free(&scene);
    canvas_close(&canvas);
    SDL_DestroyRenderer(renderer);
    return loaded;
}
