/* What "help" says in a battle. */
#include "cli.h"

void print_play_help(FILE *stream)
{
    fputs(
        "Name your units, then the order. Units are \"pike 2\", \"pike 1-3\", \"horse\", "
        "\"foot\",\n"
        "\"guns\", \"all\", \"commander\", or a unit's own name. A place is east, north.\n"
        "\n"
        "  pike 2 at 30,8                 deploy there\n"
        "  pike 2 advance 6               straight ahead; with no distance, as far as it can\n"
        "  pike 2 retire 3                also left and right, keeping its facing\n"
        "  pike 2 move to 30,12           add \"via 28,8\" or \"facing north\" if you like\n"
        "  foot advance toward the hill   or an objective, a place or an enemy, by the best way\n"
        "  guns face pike 1               also \"face north\" and \"turn left 45\"\n"
        "  horse charge guns              with no target, the closest that it can\n"
        "  all shoot                      or \"musketeers 1 shoot pike 2\"\n"
        "  pike 2 withdraw                leave by your own edge\n"
        "  horse gallop north             Quality rules: set in motion; \"horse halt\" stops them\n"
        "  foot 2 rally                   Quality rules: stop a rout\n"
        "  done                           no more orders in this phase\n"
        "  auto                           let the cards finish the phase\n"
        "\n"
        "At any question:\n"
        "\n"
        "  map, roster, ground            the table as a picture, the armies, the terrain in "
        "words\n"
        "  look UNIT                      where it is, and whom it could shoot or charge\n"
        "  odds ORDER                     its exact chances, without giving it\n"
        "  hint                           what the cards would do\n"
        "  why UNIT                       why the cards moved it, or left it standing\n"
        "  standing                       the standing answers; change one with\n"
        "  standing officer ask           ask, auto or never\n"
        "  undo                           take back your last answer; the dice stay the same\n"
        "  save FILE, quit\n",
        stream);
}
