/* The descriptor of the cards. */
#include "opponents/cards/internal.h"

/* The routine questions of a rule set go to its staff. */
static Choice take_advice(const View *view, const Question *question)
{
    const Card *always = &deck_of(view, question->side)->cards[CARD_ALWAYS];
    const Line *line = card_line_for(always, DO_TAKE_ADVICE);
    Choice choice = plain_choice(order_for(ORDER_DONE, NONE, NONE));
    if (line) {
        choice.order = advised_order(question);
        cite(&choice, line);
    }
    return choice;
}

static Choice choose_by_cards(const View *view, const Question *question, Random *random)
{
    (void)random;
    if (question->topic->routine) {
        return take_advice(view, question);
    }
    if (question->orders & BIT(ORDER_PLACE)) {
        return cards_deploy(view, question);
    }
    return question->orders & MOVING_ORDERS ? cards_move(view, question)
                                            : cards_shoot(view, question);
}

const Opponent cards_opponent = {"cards", cards_brief, choose_by_cards, cards_explain};
