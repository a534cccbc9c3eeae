/* The descriptor of the cards. */
#include "opponents/cards/internal.h"

/* staff.1: routine questions, and orders that only one rule set knows of, are left to its staff. */
static Choice take_advice(const View *view, const Question *question)
{
    const Card *always = &deck_of(view, question->side)->cards[CARD_ALWAYS];
    const Line *line = card_line_for(always, DO_TAKE_ADVICE);
    const RuleSet *rules = view->game->rules;
    Order order = advised_order(question);
    if (!line ||
        !(question->topic->routine ||
          (rules->find_pressing_order && rules->find_pressing_order(view, question, &order)))) {
        return plain_choice(order_for(ORDER_DONE, NONE, NONE));
    }
    Choice choice = plain_choice(order);
    cite(&choice, line);
    return choice;
}

Choice cards_choose_with(const View *view, const Question *question, Chooser *move, Chooser *shoot)
{
    if (question->orders & BIT(ORDER_PLACE)) {
        return cards_deploy(view, question);
    }
    Choice advised = take_advice(view, question);
    if (question->topic->routine || advised.order.kind != ORDER_DONE) {
        return advised;
    }
    return question->orders & MOVING_ORDERS ? move(view, question) : shoot(view, question);
}

static Choice choose_by_cards(const View *view, const Question *question, Random *random)
{
    (void)random;
    return cards_choose_with(view, question, cards_move, cards_shoot);
}

const Opponent cards_opponent = {"cards",
                                 "The decision cards",
                                 "It follows the lines of its deck, and says which one it is on",
                                 cards_brief,
                                 choose_by_cards,
                                 cards_explain,
                                 cards_procedures};
