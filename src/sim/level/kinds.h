// The kinds of box that a level holds, each declared once. Code that stores, hashes, reads,
// searches or pictures a level goes through this table, so most of it need not name any kind.
#pragma once

#include "law.h"
#include "tile_grid.h"

// A kind's number is part of a level's hash, so a new kind goes last.
typedef enum {
    BOXES_SOLID,
    BOXES_ONE_WAY,
    BOXES_HAZARD,
    BOXES_GOAL,
    BOXES_CHECKPOINT,
    BOXES_COIN,
    BOXES_SPRING,
    BOXES_ZONE,
    BOXES_ONE_WAY_UP,
    BOXES_ONE_WAY_LEFT,
    BOXES_ONE_WAY_RIGHT,
    BOXES_LADDER,
    BOXES_OUTLINE, // round each outline
    BOXES_EDGE,    // round each of their edges
    BOXES_LAW,
    BOXES_COUNT
} BoxKind;

typedef enum {
    ACTS_ON_TOUCH,  // when any part of the player meets it: see things/touch.c
    ACTS_INSIDE,    // while a body's centre is in it
    ACTS_AS_TERRAIN // as a tile or a slope does
} BoxEffect;

typedef enum {
    FIELD_NUMBER,    // a double
    FIELD_DIRECTION, // a Direction
    FIELD_FACING     // a Direction that is flipped and turned with the thing's picture
} FieldType;

// One member of a thing's data, which a map sets by a property of this name.
typedef struct {
    const char *name;
    size_t offset;
    FieldType type;
    double by_default, least, most;
} ThingField;

enum { MOST_THING_FIELDS = 4, MAX_COINS = 4096 };

typedef struct {
    const char *name;
    BoxEffect effect;
    unsigned tile;    // the TILE_ flag that terrain acts as
    bool is_waypoint; // a route may need it, so the search aims at it
    int most;         // in one level; 0 for no limit of its own
    size_t data_size; // of what each one has besides its box
    ThingField fields[MOST_THING_FIELDS];
} BoxKindInfo;

enum { FASTEST = 50000 }; // px/s

typedef struct {
    Direction direction;
    double speed;
} Spring;

static const BoxKindInfo BOX_KINDS[BOXES_COUNT] = {
    [BOXES_SOLID] = {"solid", ACTS_AS_TERRAIN, TILE_SOLID},
    [BOXES_HAZARD] = {"hazard", ACTS_AS_TERRAIN, TILE_HAZARD},
    [BOXES_ONE_WAY] = {"one-way", ACTS_AS_TERRAIN, TILE_ONE_WAY},
    [BOXES_ONE_WAY_UP] = {"one-way", ACTS_AS_TERRAIN, TILE_ONE_WAY_UP},
    [BOXES_ONE_WAY_LEFT] = {"one-way", ACTS_AS_TERRAIN, TILE_ONE_WAY_LEFT},
    [BOXES_ONE_WAY_RIGHT] = {"one-way", ACTS_AS_TERRAIN, TILE_ONE_WAY_RIGHT},
    [BOXES_LADDER] = {"ladder", ACTS_AS_TERRAIN, TILE_LADDER, .is_waypoint = true},
    [BOXES_OUTLINE] = {"outline", ACTS_AS_TERRAIN},
    [BOXES_EDGE] = {"edge", ACTS_AS_TERRAIN},

    [BOXES_GOAL] = {"goal", ACTS_ON_TOUCH, .is_waypoint = true},
    [BOXES_CHECKPOINT] = {"checkpoint", ACTS_ON_TOUCH},
    [BOXES_COIN] = {"coin", ACTS_ON_TOUCH, .is_waypoint = true, .most = MAX_COINS},
    [BOXES_SPRING] = {"spring", ACTS_ON_TOUCH, .is_waypoint = true, .data_size = sizeof(Spring),
                      .fields = {{"direction", offsetof(Spring, direction), FIELD_FACING,
                                  DIRECTION_UP, 0, DIRECTION_RIGHT},
                                 {"speed", offsetof(Spring, speed), FIELD_NUMBER, 480, 0,
                                  FASTEST}}},
    [BOXES_ZONE] = {"gravity", ACTS_INSIDE, .is_waypoint = true, .data_size = sizeof(Direction),
                    .fields = {{"direction", 0, FIELD_DIRECTION, DIRECTION_UP, 0,
                                DIRECTION_COUNT - 1}}},
    [BOXES_LAW] = {"law", ACTS_INSIDE, .most = MAX_LAWS, .data_size = sizeof(Law)},
};

static inline int thing_field_count(BoxKind kind)
{
    int count = 0;
    while (count < MOST_THING_FIELDS && BOX_KINDS[kind].fields[count].name) {
        count++;
    }
    return count;
}

static inline double thing_field_get(const void *data, const ThingField *field)
{
    const void *member = (const char *)data + field->offset;
    return field->type == FIELD_NUMBER ? *(const double *)member
                                       : (double)*(const Direction *)member;
}

static inline void thing_field_set(void *data, const ThingField *field, double value)
{
    void *member = (char *)data + field->offset;
    if (field->type == FIELD_NUMBER) {
        *(double *)member = value;
    } else {
        *(Direction *)member = (Direction)value;
    }
}
