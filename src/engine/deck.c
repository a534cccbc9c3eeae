#include "engine/deck.h"

const char *const stance_words[] = {"none", "retire", "hold", "attack", NULL};
const char *const character_words[] = {"unknown", "cautious", "steady", "impetuous", NULL};
const char *const card_words[] = {"deploy", "stance", "retire", "hold", "attack",
                                  "seize",  "defend", "escort", "raid", "break_out",
                                  "delay",  "always", "shoot",  NULL};
const char *const zone_words[] = {"left", "centre", "right", NULL};
const char *const rank_words[] = {"none", "ahead", "first", "reserve", NULL};

#define SETTING(member, type, least, most)                                                         \
    {                                                                                              \
        SLOT(DeckSettings, member, type), least, most                                              \
    }

// clang-format off
const Option deck_options[] = {
    {SETTING(move_share, SLOT_REAL, 0, 1), 0.5, "cards", BY_AUTHOR,
     "the share of an army, artillery aside, that may move in a turn"},
    {SETTING(limits_general, SLOT_FLAG, 0, 1), false, "general", BY_HOUSE,
     "the general, too, may move only that share"},
    {SETTING(similar_range, SLOT_LENGTH, 0, 60), 2, "cards", BY_HOUSE,
     "targets within this of the closest are at a similar range"},
    {SETTING(flank_reserve_from, SLOT_WHOLE, 2, 200), 3, "deploy.3", BY_AUTHOR,
     "a flank of this many cavalry keeps a reserve"},
    {SETTING(cautious_to, SLOT_WHOLE, 0, 6), 2, "deploy.1", BY_AUTHOR,
     "the highest d6 for a cautious commander"},
    {SETTING(steady_to, SLOT_WHOLE, 0, 6), 4, "deploy.1", BY_AUTHOR,
     "the highest d6 for a steady commander"},
    {SETTING(light_right_on, SLOT_WHOLE, 1, 7), 4, "deploy.4", BY_AUTHOR,
     "the d6 that sends the larger group of light troops right"},
    {SETTING(cautious_nerve, SLOT_WHOLE, -6, 6), 1, "stance", BY_AUTHOR,
     "added to the nerve roll of a cautious commander"},
    {SETTING(impetuous_nerve, SLOT_WHOLE, -6, 6), -1, "stance", BY_AUTHOR,
     "added to the nerve roll of an impetuous commander"},
    {SETTING(leaderless_nerve, SLOT_WHOLE, -6, 6), 1, "stance", BY_AUTHOR,
     "added to the nerve roll instead when the commander is gone"},
    {{0}},
};
// clang-format on

const Line *deck_line(const Deck *deck, const char *id)
{
    for (const Card *card = deck->cards; card < deck->cards + CARD_COUNT; card++) {
        for (int i = 0; i < card->count; i++) {
            if (string_is(card->lines[i].id, id)) {
                return &card->lines[i];
            }
        }
    }
    return NULL;
}

const Line *card_line_for(const Card *card, Action action)
{
    for (int i = 0; i < card->count; i++) {
        if (card->lines[i].action == action && !card->lines[i].off) {
            return &card->lines[i];
        }
    }
    return NULL;
}
