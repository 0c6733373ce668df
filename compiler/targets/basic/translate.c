/* Each routine of the IR becomes a subroutine, in a section of its own. */
#include "compiler/targets/basic/translator.h"

static const struct {
    const char *argument;
    unsigned number;
    Bilingual title, heading;
} routines[ROUTINE_COUNT] = {
    [ROUTINE_GENERATE] = {"start",
                          7000,
                          {{"The rules: every move", "La règle : tous les coups"}},
                          {{"Adds those of `side` to the list",
                            "Ajoute ceux de `side` à la liste"}}},
    [ROUTINE_MOVES_FROM] = {"start",
                            7200,
                            {{"The rules: one square's moves", "La règle : les coups d'une case"}},
                            {{"Adds those from `start` to the list",
                              "Ajoute à la liste ceux qui partent de `start`"}}},
    [ROUTINE_MAKE] = {"finish",
                      8200,
                      {{"The rules: a move", "La règle : un coup"}},
                      {{"Makes the move to `finish`, and gives `winner`",
                        "Porte le coup en `finish`, et donne `winner`"}}},
    [ROUTINE_JUDGE] = {"placed",
                       10000,
                       {{"The rules: captures", "La règle : les prises"}},
                       {{"Lists what the piece on `placed` captures",
                         "Note ce que capture la pièce de la case `placed`"}}},
    [ROUTINE_TAKE] = {"victim",
                      11000,
                      {{"The rules: a piece falls", "La règle : une pièce tombe"}},
                      {{"Takes the piece on `victim`", "Prend la pièce de la case `victim`"}}},
    [ROUTINE_FORESEE] = {"finish",
                         11500,
                         {{"Threats", "Les menaces"}},
                         {{"Marks those of the piece on `finish`, and adds to `score!`",
                           "Marque celles de la pièce en `finish`, et complète `score!`"}}},
    [ROUTINE_EVALUATE] = {"finish",
                          12000,
                          {{"The worth of a position", "La valeur d'une position"}},
                          {{"Adds to `score!`", "Complète `score!`"}}},
};

/* Where the endings start in ROUTINE_MAKE, so that a change above them does not renumber them. */
enum { ENDINGS_LINE = 8700 };

const char *routine_argument(Routine routine)
{
    return routines[routine].argument;
}

/* With no list of moves, two of the routines are all that the screens need. */
const char *routine_label(const Backend *backend, Routine routine)
{
    if (backend->shortcuts.tries_rows && (routine == ROUTINE_MOVES_FROM || routine == ROUTINE_MAKE))
        return routine == ROUTINE_MAKE ? "play" : "check";
    return ir_routines[routine].name;
}

/* Whether it works only once the other side is really to move. */
static bool needs_the_switch(const Backend *backend, const Ir *ir)
{
    bool needs = false;
    Ir alone = *ir;
    alone.next = NULL;
    static const IrOp others[] = {IR_REPEATED, IR_SWITCH, IR_CALL, IR_RETURN};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        needs |= ir_count(&alone, others[i], IR_ANY_NUMBER) > 0;
    return needs ||
           (!backend->shortcuts.stuck_when_full && ir_count(&alone, IR_CAN_MOVE, IR_ANY_NUMBER));
}

static bool keeps_its_place(const Ir *ir)
{
    return ir->op == IR_BLOCK || ir->op == IR_LET || ir->op == IR_COUNT;
}

/* The IR passes the turn before it tries the endings. We put that off for as long as we can, so
 * that they speak of `side` as the one that has moved. Once the game is over, nobody is to move. */
static void translate_move(Translator *t, const Ir *first, Place place)
{
    const Ir *turn = first, *rest;
    while (turn && keeps_its_place(turn))
        turn = turn->next;
    if (!turn || turn->op != IR_SWITCH) {
        translate(t, first, NULL, place);
        return;
    }
    translate(t, first, turn, place);
    emit(t, &place, "AT %d", ENDINGS_LINE);
    for (rest = turn->next; rest && rest->op == IR_BLOCK && !needs_the_switch(t->backend, rest);)
        rest = rest->next;
    t->sides = switched_sides;
    translate(t, turn->next, rest, place);
    t->sides = plain_sides;
    translate(t, turn, turn->next, place);
    translate(t, rest, NULL, place);
}

static void translate_routine(Backend *backend, Routine routine)
{
    static const Bilingual of_one_move = {
        {"Gives `legal` and `finish` for `start`", "Donne `legal` et `finish` pour `start`"}};
    Tree *tree = backend->tree;
    Translator t = {backend, backend->arena, routine, plain_sides, NOWHERE, {0}};
    const Ir *first = backend->rules->routines[routine];
    bool gives_one_move = routine == ROUTINE_MOVES_FROM && backend->shortcuts.tries_rows;
    tree_open_section(tree,
                      (Section){ir_routines[routine].name,
                                tree->plain(tree->arena, routines[routine].title.in[tree->french]),
                                routines[routine].number, backend->rules->game->origin});
    Place place = {emit_sub(&t, routine_label(backend, routine), routines[routine].number,
                            gives_one_move ? of_one_move : routines[routine].heading),
                   .base = routine_argument(routine)};
    /* The workbench calls these by themselves. */
    tree->parts.items[tree->parts.count - 1]->is_entry =
        routine == ROUTINE_GENERATE || routine == ROUTINE_MAKE || gives_one_move;
    if (gives_one_move)
        emit(&t, &place, "legal=0");
    if (routine == ROUTINE_FORESEE) {
        emit(&t, &place, "threats=0");
        shortcut_threats(&t, &place);
    }
    if (routine == ROUTINE_MAKE) {
        shortcut_count(&t, &place);
        translate_move(&t, first, place);
    } else {
        translate(&t, first, NULL, place);
    }
}

void translate_routines(Backend *backend)
{
    for (Routine routine = 0; routine < ROUTINE_COUNT; routine++) {
        bool wanted = routine == ROUTINE_GENERATE
                          ? !backend->shortcuts.tries_rows
                          : routine == ROUTINE_MOVES_FROM || backend->rules->routines[routine];
        if (ir_routines[routine].on_cpc && wanted)
            translate_routine(backend, routine);
    }
}
