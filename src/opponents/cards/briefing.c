/* What the cards settle before a phase: the stance, the limit on moves, and who is where. */
#include "opponents/cards/internal.h"

/* A unit that is this far behind another of its arm and zone is in reserve. */
#define RESERVE_DEPTH 3.0

static Post post_by_position(const Table *table, const Unit *unit)
{
    Post post = {zone_at(table, unit->side, unit->base.centre), RANK_FIRST};
    if (unit->arm == ARM_LIGHT || unit->arm == ARM_ARTILLERY) {
        post.rank = RANK_AHEAD;
        return post;
    }
    FOR_SIDE (other, table, unit->side) {
        if (other->arm == unit->arm &&
            zone_at(table, unit->side, other->base.centre) == post.zone &&
            station_of(table, other).y >= station_of(table, unit).y + RESERVE_DEPTH) {
            post.rank = RANK_RESERVE;
        }
    }
    return post;
}

static bool has_line_to_follow(const View *view, const Unit *unit)
{
    FOR_SIDE (other, &view->table, unit->side) {
        if (other->arm == unit->arm &&
            stands_in(view, other, duty_of(view, unit)->post.zone, RANK_FIRST)) {
            return true;
        }
    }
    return false;
}

/* Units that were placed by hand take the posts that their places suggest, and a reserve with no
 * first line left to follow becomes the first line. */
static void review_posts(Play *play, int side)
{
    const View *view = &play->view;
    FOR_SIDE (unit, &view->table, side) {
        if (duty_of(view, unit)->post.rank == RANK_NONE) {
            edit_duty(play, unit)->post = post_by_position(&view->table, unit);
        }
    }
    UnitSet promoted = {0};
    FOR_SIDE (unit, &view->table, side) {
        const Duty *duty = duty_of(view, unit);
        if (duty->post.rank == RANK_RESERVE && !is_on_mission(duty) &&
            !has_line_to_follow(view, unit)) {
            set_add(&promoted, unit->index);
        }
    }
    FOR_SET (i, &promoted) {
        play->state->duties[i].post.rank = RANK_FIRST;
    }
}

static void begin_own_turn(Play *play, int side, double share)
{
    Army *army = &play->state->armies[side];
    int units = count_on_table(&play->view.table, side, ALL_ARMS & ~BIT(ARM_ARTILLERY));
    army->move_limit = max_int(1, (int)floor(units * share + HAIR));
    Standing standing = cards_standing(play, side);
    if (army->imposed == STANCE_NONE) {
        army->stance = cards_decide_stance(play, side, &standing);
    } else {
        army->stance = army->imposed;
        EMIT(play, "stance", "T15",
             "{side} was bound by the umpire to {stance}, moving up to {moves:unit}.",
             SIDE("side", side), WORD("stance", stance_words[army->stance]), ROLLS("rolls", 0),
             NUMBER("moves", army->move_limit));
    }
    if (has_map(&play->view)) {
        cards_assign_tasks(play, side);
        cards_assign_errands(play, side);
    }
}

void cards_brief(Play *play, Briefing briefing)
{
    int side = play->state->side;
    Army *army = &play->state->armies[side];
    double share = deck_of(&play->view, side)->settings.move_share;
    if (army->character == CHARACTER_UNKNOWN) {
        cards_roll_character(play, side);
    }
    if (briefing == BRIEF_DEPLOY) {
        cards_plan_deployment(play, side);
        return;
    }
    if (briefing == BRIEF_TURN) {
        begin_own_turn(play, side, share);
    } else {
        int cavalry = count_on_table(&play->view.table, side, BIT(ARM_CAVALRY));
        army->move_limit = (int)ceil(cavalry * share - HAIR);
    }
    if (has_map(&play->view)) {
        review_posts(play, side);
    }
}
