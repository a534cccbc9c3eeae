/* What the cards would do: they are given the phase, in a copy of the battle. */
#include "api/battle.h"

#include "pikestaff/figures.h"

static bool is_same_phase(const State *one, const State *other)
{
    return one->turn == other->turn && one->beat == other->beat;
}

typedef struct {
    const Writer *writer;
    const State *real;
} Listener;

/* The last order may carry the trial on into a later phase, whose stance is no part of the hint. */
static void tell_stance(void *context, const View *view, const Event *event)
{
    const Listener *listener = context;
    const Writer *writer = listener->writer;
    if (string_is(event->name, "stance") && is_same_phase(view->state, listener->real)) {
        text_add(writer->text, "  ");
        say_event(writer, event);
        text_add(writer->text, "\n");
    }
}

static bool is_at(const Session *trial, const Session *real)
{
    return trial->progress != SESSION_OVER && is_same_phase(&trial->shown, &real->shown);
}

/* Tells the orders that the cards give, up to the first "no more". Returns how many. */
static int tell_orders(const Writer *writer, Session *trial, const Session *real)
{
    int told = 0;
    for (session_run(trial, 0); is_at(trial, real);) {
        bool is_ours = trial->question.topic == real->question.topic;
        session_run(trial, 1);
        const Choice *choice = &trial->record[trial->length - 1].answer.choice;
        if (!is_ours) {
            continue;
        }
        if (choice->order.kind == ORDER_DONE) {
            break;
        }
        View view = session_view(trial);
        text_add(writer->text, "  ");
        if (choice->order.kind == ORDER_PICK && set_count(&real->question.units) == 1) {
            text_add(writer->text, "Yes.");
        } else {
            say_choice(writer, &view, choice);
        }
        text_add(writer->text, "\n");
        told++;
        if (real->question.topic->routine) {
            break;
        }
    }
    return told;
}

/* Other dice, so that the hint gives away nothing of how the real ones will fall. */
static Session *hand_to_the_cards(const Session *real)
{
    Session *trial = session_branch(real);
    trial->seed = ~real->seed;
    trial->own_dice = false;
    trial->given_count = 0;
    for (int i = 0; i < MAX_HABITS; i++) {
        trial->habits[i] = HABIT_AUTO;
    }
    Answer delegate = {.choice = plain_choice(order_for(ORDER_DELEGATE, NONE, NONE))};
    session_answer(trial, &delegate, BY_PERSON);
    return trial;
}

char *pk_battle_hint(const PkBattle *battle)
{
    const Session *real = battle->match.session;
    if (real->game->is_mapless && (real->game->players[SIDE_A] || real->game->players[SIDE_B])) {
        return pk_battle_advice(battle, PK_ALL_LINES);
    }
    if (real->game->is_mapless) {
        return string_clone("The cards command neither side, and cannot see your table.\n");
    }
    if (real->progress != SESSION_WAITING || real->question.kind != ASK_CHOICE) {
        return string_clone("There is no choice to make just now.\n");
    }
    Text text = {0};
    Writer writer = battle_writer(battle, &text);
    Session *trial = hand_to_the_cards(real);
    trial->hear = tell_stance;
    trial->listener = &(Listener){&writer, &real->shown};
    text_add(&text, "The cards, on dice of their own, would play it so:\n");
    if (tell_orders(&writer, trial, real) == 0) {
        text_add(&text, real->question.topic->routine ? "  No.\n" : "  No more orders.\n");
    }
    session_free(trial);
    return text_take(&text);
}
