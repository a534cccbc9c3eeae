/* The cards' advice at a real table, and the players' notes. */
#include "pikestaff/figures.h"

#include "api/battle.h"
#include "companion/advice.h"
#include "engine/orders.h"
#include "present/roster.h"

#include <string.h>

enum { LONGEST_NOTE = 20000 };

PkMode pk_battle_mode(const PkBattle *battle)
{
    const Game *game = battle->match.game;
    if (!game->is_mapless) {
        return PK_ON_SCREEN;
    }
    return game->rules == catalogue.adviser ? PK_ADVISER : PK_UMPIRE;
}

char *pk_battle_deployment(const PkBattle *battle)
{
    Text text = {0};
    Writer writer = battle_writer(battle, &text);
    View view = session_view(battle->match.session);
    for (int side = 0; side < SIDES; side++) {
        if (view.game->players[side] && view.state->stage > STAGE_DEPLOY) {
            SAY(&writer, "The deployment of {side}:\n", SIDE("side", side));
            say_posts(&writer, &view, side);
        }
    }
    return text_take(&text);
}

void say_line(const Writer *writer, const Line *line)
{
    bool has_distance = line->action == DO_HARASS || line->action == DO_KEEP_STATION;
    SAY(writer, "{text}{distance? ({near?Near is|By about} {distance}.)}", WORD("text", line->text),
        LENGTH("distance", has_distance ? line->distance : 0),
        FLAG("near", line->action == DO_HARASS));
}

void say_shooting_rule(const Writer *writer, int side)
{
    SAY(writer,
        "Take the closest such target, or of those within {similar} of that range the most "
        "directly ahead.",
        LENGTH("similar", writer->game->decks[side].settings.similar_range));
}

static void say_lines(const Writer *writer, const Advice *advice, int only)
{
    for (int i = 0; i < advice->count; i++) {
        if (only == PK_ALL_LINES || only == i) {
            text_format(writer->text, "  %s: ", advice->lines[i]->id);
            say_line(writer, advice->lines[i]);
            text_add(writer->text, "\n");
        }
    }
    text_add(writer->text, only >= advice->count ? "  That is the end of the card.\n" : "");
}

char *pk_battle_advice(const PkBattle *battle, int line)
{
    Text text = {0};
    Writer writer = battle_writer(battle, &text);
    View view = session_view(battle->match.session);
    for (int side = 0; side < SIDES; side++) {
        if (has_advice(&view, side)) {
            Advice moving = advice_for_moving(&view, side);
            SAY(&writer, "{side}, from the right, with {used} of {limit:move} used:\n",
                SIDE("side", side), NUMBER("used", moves_used(&view, side)),
                NUMBER("limit", view.state->armies[side].move_limit));
            say_lines(&writer, &moving, line);
        }
        if (view.game->players[side] && line == PK_ALL_LINES) {
            Advice shooting = advice_for_shooting(&view, side);
            SAY(&writer, "{side}, when shooting:\n", SIDE("side", side));
            say_lines(&writer, &shooting, line);
            text_add(&text, "  ");
            say_shooting_rule(&writer, side);
            text_add(&text, "\n");
        }
    }
    return text_take(&text);
}

void pk_battle_set_own_dice(PkBattle *battle, bool own_dice)
{
    battle->match.session->own_dice = own_dice;
}

static int turn_of(json_t *note)
{
    return (int)json_integer_value(json_object_get(note, "turn"));
}

/* The place of a turn's note, or of the first later one. */
static size_t place_of_note(json_t *notes, int turn)
{
    size_t place = 0;
    while (place < json_array_size(notes) && turn_of(json_array_get(notes, place)) < turn) {
        place++;
    }
    return place;
}

const char *note_for(const PkBattle *battle, int turn)
{
    json_t *note = json_array_get(battle->match.notes, place_of_note(battle->match.notes, turn));
    return note && turn_of(note) == turn ? json_string_value(json_object_get(note, "text")) : "";
}

bool set_note(PkBattle *battle, int turn, const char *text, Error *error)
{
    json_t *note =
        strlen(text) <= LONGEST_NOTE ? json_pack("{s:i, s:s}", "turn", turn, "text", text) : NULL;
    if (!note) {
        return fail(error, "a turn's note must be UTF-8 text, of no more than %d bytes",
                    LONGEST_NOTE);
    }
    json_t **notes = &battle->match.notes;
    *notes = *notes ? *notes : json_array();
    size_t place = place_of_note(*notes, turn);
    if (place < json_array_size(*notes) && turn_of(json_array_get(*notes, place)) == turn) {
        json_array_remove(*notes, place);
    }
    if (*text) {
        json_array_insert(*notes, place, note);
    }
    json_decref(note);
    return true;
}

bool pk_battle_add_note(PkBattle *battle, const char *text, PkError *error)
{
    int turn = battle->match.session->shown.turn;
    const char *before = note_for(battle, turn);
    Text whole = {0};
    text_format(&whole, "%s%s%s", before, *before ? "\n" : "", text);
    bool good = set_note(battle, turn, text_string(&whole), error);
    text_free(&whole);
    return good;
}

char *pk_battle_notes(const PkBattle *battle)
{
    Text text = {0};
    size_t index = 0;
    json_t *note = NULL;
    json_array_foreach (battle->match.notes, index, note) {
        text_format(&text, "Turn %d: ", turn_of(note));
        text_add_plain(&text, json_string_value(json_object_get(note, "text")));
        text_add(&text, "\n");
    }
    text_add(&text, text.length ? "" : "There are no notes.\n");
    return text_take(&text);
}
