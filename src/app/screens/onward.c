#include "onward.h"

#include "play/rooms.h"

static void announce_opened_rooms(Ui *ui)
{
    Game *game = &ui->game;
    int fish = rooms_fish_found(&game->rooms, &game->saves.progress);
    if (game->result.new_coins == 0) {
        return;
    }
    ui_list_levels(ui);
    for (int i = 0; i < game->rooms.count; i++) {
        const CatalogueLevel *room = &ui->levels.levels[i];
        if (room->fish_needed <= fish && room->fish_needed > fish - game->result.new_coins) {
            toast_show(&game->toast, TONE_SUCCESS,
                       "%d fish! They open the extra room %s, in Levels.", fish, room->title);
        }
    }
}

Request onward_from_level(Ui *ui)
{
    Game *game = &ui->game;
    const Names *rooms = &game->rooms;
    if (!game_leads_on(game)) {
        return OPEN(SCREEN_RESULTS);
    }
    announce_opened_rooms(ui);

    // An extra room may have been opened far ahead, so it leads back to where the player had got.
    bool extra = room_is_extra(game->file.name);
    int next = extra ? rooms_first_unfinished(rooms, &game->saves.progress)
                     : rooms_next(rooms, names_find(rooms, game->file.name));
    if (next == rooms->count) {
        return OPEN(extra ? SCREEN_RESULTS : SCREEN_ENDING);
    }
    return PLAY(rooms->items[next]);
}
