#include "tests/helpers/player.h"

#include "compiler/rules/referee/keeper.h"
#include "compiler/targets/scene/aids.h"
#include "compiler/workbench/runner/host.h"
#include "compiler/workbench/runner/insides.h"
#include "tests/helpers/spectator.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* No step takes a CPC this long. A person who must always pass is never asked for a key, so the
 * visit ends after LONGEST_WAIT steps without one. */
enum { STEP_SECONDS = 3600, LONGEST_WAIT = 60, DEMONSTRATION_STEPS = 6 };

/* The firmware's number for the key, whose character the program may change. */
enum { TAB_KEY = 68, TAB = 256 + TAB_KEY };
/* No edition forgets the first steps of a game that is no longer than this. */
enum { SURELY_KEPT = 20 };

typedef enum { KEY_LEFT, KEY_RIGHT, KEY_DOWN, KEY_UP, KEY_FIRE, KEYS } Key;

static const uint8_t keyboard[KEYS] = {HOST_LEFT, HOST_RIGHT, HOST_DOWN, HOST_UP, ' '};
static const uint8_t joystick[KEYS] = {8, 9, 10, 11, 'X'};

typedef struct {
    Move move;
    bool opens_turn; /* a person's */
} Step;

typedef struct {
    Arena *arena;
    const Rules *rules;
    const Scene *scene;
    Insides insides;
    Referee *referee;
    Spectator *spectator;
    Random random;
    PlayTally *tally;
    const uint8_t *keys;
    bool follows_hints;

    int answers[ASK_COUNT]; /* the last ones given */
    int computer;           /* a side, or NOBODY */
    bool on_title, starting, gone;
    bool lacks_hint; /* as the message says, until something else has to be said */
    int steps;       /* of this game */
    Moves legal;     /* in the present position */
    Move chosen;     /* by the program, for the next step */
    Move meant;      /* by the person; none while a hint is asked for */
    Buffer record;

    Setup setup;
    LIST(Step) history;
    int kept;       /* as the program had it when this step began */
    bool at_random; /* the keys follow no plan */
    bool greeted, in_menu, resumed;
    bool undoing; /* the last key was DEL */
    int turns;    /* how often the program has begun a step */
} Player;

static bool is_there(const Player *p)
{
    return !p->insides.fault && !p->gone;
}

static void object(Player *p, const char *wrong)
{
    if (is_there(p))
        p->insides.fault = wrong;
}

static bool chance(Player *p, int hundredths)
{
    return random_below(&p->random, 100) < hundredths;
}

/* `to` may be ENGINE_ANY. */
static const Move *legal_move(const Player *p, int from, int to)
{
    EACH (move, p->legal)
        if (move->from == from && (move->to == to || to == ENGINE_ANY))
            return move;
    return NULL;
}

static int only_square(const Player *p)
{
    return p->referee->state.variables[VARIABLE_ONLY];
}

/* NULL if a move is due. */
static const Phase *phase_due(const Player *p)
{
    int number = p->rules->phase ? p->referee->state.variables[p->rules->phase] : 0;
    return number ? &p->rules->phases.items[number - 1] : NULL;
}

static bool is_amid_hops(const Player *p)
{
    return only_square(p) > SQUARE_AGAIN && !phase_due(p) && !p->rules->facts.picks;
}

static int own_cell(const Player *p, int kind)
{
    return p->rules->cell[p->referee->state.side][kind];
}

static Message prompt_due(const Player *p)
{
    if (phase_due(p))
        return prompt_of_act(phase_due(p)->act);
    if (only_square(p) == SQUARE_AGAIN)
        return MESSAGE_PLAY_AGAIN;
    if (only_square(p) && p->rules->facts.picks)
        return MESSAGE_TAKE_MORE;
    return p->computer == NOBODY ? MESSAGE_SIDE_TO_MOVE : MESSAGE_YOUR_MOVE;
}

/* Following the program */

static void follow_step(Player *p)
{
    const Move *pass = legal_move(p, SQUARE_PASS, SQUARE_PASS);
    const Move *move = pass ? pass : legal_move(p, p->chosen.from, p->chosen.to);
    if (!move) {
        object(p, "the program has played a move that is not legal");
        return;
    }
    bool by_person = !pass && !p->on_title && p->referee->state.side != p->computer;
    if (by_person && p->meant.from && (move->from != p->meant.from || move->to != p->meant.to))
        object(p, "the program has played another move than the person's");
    bool in_chain = referee_in_chain(p->referee);
    buffer_text(&p->record, in_chain ? "" : " ");
    keeper_write_step(keeper_of_referee(p->referee), *move, &p->record);
    p->tally->steps++;
    p->tally->computer_steps += p->referee->state.side == p->computer;
    p->tally->passes += pass != NULL;
    p->tally->hops += is_amid_hops(p);
    p->tally->phases += phase_due(p) != NULL;
    p->tally->exits += move->to == SQUARE_OUT;
    p->steps++;
    PUSH(p->arena, p->history, (Step){*move, by_person && !in_chain});
    p->chosen = (Move){0};
    spectator_play(p->spectator, *move);
}

/* A shuffled set-up is taken as the program has it. */
static Setup setup_shown(Player *p, int number)
{
    Setup setup = p->rules->game->setups.items[number];
    uint8_t board[BOARD_CELLS];
    insides_board(&p->insides, board);
    EACH_SQUARE (square, p->rules->game->width, setup.shuffled ? p->rules->game->height : 0)
        setup.at[square.rank][square.file] =
            rules_occupant(p->rules, board[rules_index(p->rules, square)]);
    return setup;
}

/* A puzzle's demonstration also starts again when it knows no way on. */
static bool demonstration_is_over(const Player *p)
{
    return p->referee->state.result != RESULT_NONE || (p->rules->game->solo && !p->chosen.from);
}

static void follow_start(Player *p)
{
    if (p->rules->game->solo && !p->on_title)
        p->computer = SECOND;
    MenuChoice choice = insides_menu_choice(&p->insides);
    if (p->at_random) {
        p->answers[ASK_SETUP] = choice.setup;
        p->computer = choice.computer;
    }
    int setup = p->answers[ASK_SETUP];
    buffer_printf(&p->record, "\n  set-up %d, %s:", setup + 1,
                  p->on_title             ? "demonstration"
                  : p->computer == NOBODY ? "two people"
                  : p->computer == FIRST  ? "computer first"
                                          : "computer second");
    p->setup = setup_shown(p, setup);
    spectator_start(p->spectator, &p->setup, p->computer);
    p->history.count = 0;
    p->steps = 0;
    p->greeted = false;
}

/* The number of steps before a person's last turn, or -1 if there has been none. */
static int last_turn(const Player *p)
{
    int step = (int)p->history.count - 1;
    while (step >= 0 && !p->history.items[step].opens_turn)
        step--;
    return step;
}

/* The referee gets there by playing the game again. */
static void follow_undo(Player *p)
{
    if (!p->undoing || last_turn(p) < 0) {
        object(p, "the program has taken back a turn that it should not");
        return;
    }
    buffer_text(&p->record, " (undo)");
    p->tally->undos++;
    p->tally->undos_amid_turn += referee_in_chain(p->referee);
    p->history.count = (size_t)last_turn(p);
    spectator_start(p->spectator, &p->setup, p->computer);
    EACH (step, p->history)
        spectator_play(p->spectator, step->move);
    spectator_forget_marks(p->spectator);
}

static void follow_turn(Player *p)
{
    p->resumed = p->starting && !p->on_title && insides_menu_choice(&p->insides).resumed;
    if (p->resumed) {
        buffer_text(&p->record, " (resumed)");
        p->tally->resumptions++;
    } else if (p->starting || (p->on_title && demonstration_is_over(p))) {
        follow_start(p);
    } else if (p->chosen.from || legal_move(p, SQUARE_PASS, SQUARE_PASS)) {
        follow_step(p);
    } else if (insides_steps_kept(&p->insides) != p->kept) {
        follow_undo(p);
    }
    p->kept = insides_steps_kept(&p->insides);
    p->starting = p->in_menu = false;
    p->turns++;
    p->lacks_hint = false;
    p->legal.count = 0;
    referee_moves(p->referee, &p->legal);
    uint8_t board[BOARD_CELLS];
    insides_board(&p->insides, board);
    if (memcmp(board, p->referee->board, sizeof board) != 0)
        object(p, "the program's board is not the referee's");
    object(p, spectator_check_board(p->spectator, (Hand){0}));
}

/* Runs until the program wants a key, and returns true; or until so many turns have begun. */
static bool run(Player *p, int turns)
{
    Host *host = p->insides.host;
    while (turns && is_there(p)) {
        HostState state = host_run(host, (HostLimit){.microseconds = STEP_SECONDS * HOST_SECOND});
        insides_note_state(&p->insides, state);
        if (state == HOST_WAITING)
            return true;
        if (state != HOST_BREAKPOINT) {
            object(p, "the program hangs");
        } else if (host_line(host) == insides_line(&p->insides, MOMENT_OF_MOVE)) {
            p->chosen = insides_chosen(&p->insides);
        } else if (host_line(host) == insides_line(&p->insides, MOMENT_OF_MENU)) {
            p->on_title = false;
            p->starting = p->in_menu = true;
            p->chosen = (Move){0};
        } else {
            follow_turn(p);
            turns--;
        }
    }
    return false;
}

static void press(Player *p, int character)
{
    if (character == TAB) {
        host_hold(p->insides.host, TAB_KEY, true);
        host_hold(p->insides.host, TAB_KEY, false);
    } else {
        host_type(p->insides.host, (uint8_t)character);
    }
    p->undoing = character == HOST_DELETE;
    p->tally->keys++;
    p->gone |= !run(p, LONGEST_WAIT);
}

/* The hand */

/* It may still bring a new piece. */
static Hand empty_hand(const Player *p)
{
    const Phase *phase = phase_due(p);
    bool brings = phase && (phase->act == ACT_SHOOT || phase->act == ACT_PLACE);
    unsigned kinds = brings ? phase->kinds : 0;
    return (Hand){.carried = kinds ? own_cell(p, __builtin_ctz(kinds)) : CELL_EMPTY};
}

static Hand hand_with(const Player *p, int square)
{
    int cell = p->referee->board[square];
    int emblem = own_cell(p, p->scene->manner.emblems[p->referee->state.side]);
    return (Hand){.lifted = square, .carried = cell ? cell : emblem};
}

static bool are_neighbours(const Player *p, int one, int other)
{
    Square a = rules_square(p->rules, one), b = rules_square(p->rules, other);
    return one != other && abs(a.file - b.file) < 2 && abs(a.rank - b.rank) < 2;
}

/* Whether fire on that square ends a move, with the piece of `from` in the hand. */
static bool may_go(const Player *p, int from, int to)
{
    return legal_move(p, from, to) || (p->rules->facts.covers && legal_move(p, to, from)) ||
           (p->scene->manner.copies && are_neighbours(p, from, to) && legal_move(p, to, to));
}

static bool has_dot(const Player *p, Hand hand, int square)
{
    const Phase *phase = phase_due(p);
    if (!p->scene->artwork.dot.sprite.pens)
        return false;
    if (aids_mark_places(p->rules))
        return p->insides.game->engine && legal_move(p, square, square);
    int from = !phase ? hand.lifted : phase->act == ACT_SHOOT ? only_square(p) : SQUARE_NONE;
    return aids_mark_targets(p->rules) && from && square != from &&
           (phase ? legal_move(p, from, square) != NULL : may_go(p, from, square));
}

static void look_at_hand(Player *p, Hand hand)
{
    bool dots[BOARD_CELLS] = {0};
    EACH_SQUARE (square, p->rules->game->width, p->rules->game->height) {
        int at = rules_index(p->rules, square);
        dots[at] = has_dot(p, hand, at);
        p->tally->dots += dots[at];
    }
    hand.dots = dots;
    hand.square = insides_hand(&p->insides);
    if (is_there(p))
        object(p, spectator_check_board(p->spectator, hand));
}

static bool hand_skips(const Player *p)
{
    return !board_is_grid(p->rules->game) && !rules_board_is_whole(p->rules);
}

/* Where a key takes a hand that skips missing squares, or SQUARE_NONE. If it `wraps`, left and
 * right go on to the next rank. */
static int skip_from(const Player *p, int square, Key key, bool wraps)
{
    int stride = p->rules->stride, step = (int[]){-1, 1, -stride, stride}[key];
    for (int next = square + step; next >= stride && next < BOARD_CELLS; next += step) {
        if (key <= KEY_RIGHT && !wraps && next / stride != square / stride)
            break;
        if (p->referee->board[next] != p->rules->off)
            return next;
    }
    return SQUARE_NONE;
}

/* The first key of a shortest way, or KEYS if there is none. */
static Key skip_towards(const Player *p, int start, int goal, bool wraps)
{
    int queue[BOARD_CELLS] = {start}, count = 1;
    Key first[BOARD_CELLS];
    bool seen[BOARD_CELLS] = {[SQUARE_NONE] = true};
    seen[start] = true;
    for (int i = 0; i < count; i++) {
        for (Key key = 0; key < KEY_FIRE; key++) {
            int next = skip_from(p, queue[i], key, wraps);
            if (seen[next])
                continue;
            seen[next] = true;
            first[next] = i ? first[queue[i]] : key;
            queue[count++] = next;
        }
    }
    return seen[goal] ? first[goal] : KEYS;
}

static Key key_towards(const Player *p, int start, int goal)
{
    Square here = rules_square(p->rules, start), there = rules_square(p->rules, goal);
    if (hand_skips(p)) {
        Key key = skip_towards(p, start, goal, false);
        return key < KEYS ? key : skip_towards(p, start, goal, true);
    }
    if (here.file != there.file)
        return here.file < there.file ? KEY_RIGHT : KEY_LEFT;
    return here.rank < there.rank ? KEY_UP : KEY_DOWN;
}

static void go_to(Player *p, int square)
{
    for (int presses = 0; is_there(p) && insides_hand(&p->insides) != square; presses++) {
        Key key = key_towards(p, insides_hand(&p->insides), square);
        if (key == KEYS || presses > 4 * BOARD_MAX)
            object(p, arena_printf(p->arena, "the hand cannot reach %s",
                                   square_name(p->arena, rules_square(p->rules, square))));
        else
            press(p, p->keys[key]);
    }
}

static void fire_on(Player *p, int square, Hand hand)
{
    go_to(p, square);
    look_at_hand(p, hand);
    press(p, p->keys[KEY_FIRE]);
}

static void expect_message(Player *p, Message message)
{
    if (is_there(p) && (!p->lacks_hint || message == MESSAGE_NO_HINT))
        object(p, spectator_check_message(p->spectator, message));
}

/* One that the hand can be on. */
static int any_square(Player *p)
{
    const Description *game = p->rules->game;
    for (;;) {
        int file = random_below(&p->random, game->width);
        int square = rules_index(p->rules, (Square){file, random_below(&p->random, game->height)});
        if (!hand_skips(p) || p->referee->board[square] != p->rules->off)
            return square;
    }
}

/* Refusals */

static int count_enemies(const Player *p, int side)
{
    int count = 0;
    for (int square = 0; square < BOARD_CELLS; square++)
        count += (p->referee->board[square] & CELL_SIDES) == 2 - side;
    return count;
}

/* Takes or turns, that is; a neutral piece counts when it is hopped over or landed on. */
static bool all_moves_capture(Player *p)
{
    int side = p->referee->state.side, before = count_enemies(p, side);
    bool all = true;
    EACH (move, p->legal) {
        bool lands = move->from != move->to && p->referee->board[move->to] != CELL_EMPTY;
        referee_make(p->referee, *move, false);
        all &= move->over || lands || count_enemies(p, side) < before || p->rules->game->solo;
        referee_unmake(p->referee);
    }
    return all;
}

static bool no_piece_moves(const Player *p)
{
    EACH (move, p->legal)
        if (p->referee->board[move->from] != CELL_EMPTY)
            return false;
    return true;
}

static bool is_true(Player *p, Message reason, int held, int square)
{
    int cell = p->referee->board[square];
    Occupant piece = rules_occupant(p->rules, cell);
    switch (reason) {
    case MESSAGE_NOTHING_THERE: return cell == CELL_EMPTY;
    case MESSAGE_NOT_YOURS:
        return piece.present && (cell & CELL_SIDES) == 2 - p->referee->state.side;
    case MESSAGE_SQUARE_TAKEN:
    case MESSAGE_COLUMN_FULL: return piece.present;
    case MESSAGE_CANNOT_MOVE: return piece.present && !legal_move(p, square, ENGINE_ANY);
    case MESSAGE_CANNOT_GO: return held;
    case MESSAGE_MUST_TAKE:
    case MESSAGE_MUST_TAKE_MOST:
    case MESSAGE_MUST_TURN: return all_moves_capture(p);
    case MESSAGE_PLACE_FIRST: return no_piece_moves(p);
    case MESSAGE_IN_CHECK: return p->rules->routines[ROUTINE_GUARD];
    default: return true;
    }
}

/* One reason may have another among its words, and the author's may be alike. */
static void expect_reason(Player *p, int held, int square)
{
    if (!has_frill(p->scene->game, FRILL_REASONS) || !is_there(p))
        return;
    for (Message reason = MESSAGE_IN_CHECK; reason >= MESSAGE_REFUSED; reason--) {
        if (spectator_reads(p->spectator, reason) && is_true(p, reason, held, square)) {
            p->tally->reasons[reason]++;
            return;
        }
    }
    object(p, arena_printf(p->arena, "no true reason is given for refusing %s",
                           square_name(p->arena, rules_square(p->rules, square))));
}

/* Typing */

static bool will_type(Player *p)
{
    return aids_type(p->scene) && chance(p, 25);
}

/* In either case, and with the digits of either keyboard. */
static void type_square(Player *p, int square, Hand hand)
{
    static const char french[] = "@&{\"'(]}!\\";
    const char *name = square_name(p->arena, rules_square(p->rules, square));
    int turns = p->turns;
    press(p, chance(p, 50) ? name[0] : toupper(name[0]));
    if (is_there(p) && !spectator_reads_text(p->spectator, (char[]){(char)toupper(name[0]), 0}))
        object(p, "the letter that was typed is not shown");
    look_at_hand(p, hand);
    for (const char *digit = name + 1; *digit; digit++)
        press(p, chance(p, 70) ? *digit : french[*digit - '0']);
    if (p->rules->game->height > 9 && strcmp(name + 1, "1") == 0) {
        if (p->turns != turns || !spectator_reads(p->spectator, MESSAGE_CONFIRM))
            object(p, "rank 1 does not wait for a second digit");
        press(p, p->keys[KEY_FIRE]);
    }
    p->tally->typed++;
}

/* Returns whether it was typed. */
static bool choose_square(Player *p, int square, Hand hand)
{
    bool typed = will_type(p);
    (typed ? type_square : fire_on)(p, square, hand);
    return typed;
}

/* Slips */

/* Fire on a square where it can do nothing. */
static void slip_with_empty_hand(Player *p)
{
    int square = any_square(p);
    int entry = rules_drop_entry(p->rules, rules_square(p->rules, square).file);
    const uint8_t *board = p->referee->board;
    bool would_drop = !phase_due(p) && p->rules->facts.drops[p->referee->state.side] &&
                      board[square] == CELL_EMPTY && board[entry] == CELL_EMPTY &&
                      legal_move(p, entry, ENGINE_ANY);
    bool would_cover = p->rules->facts.covers && board[square] == CELL_EMPTY;
    bool amid_shot = only_square(p) > SQUARE_AGAIN;
    if (would_drop || would_cover ||
        legal_move(p, amid_shot ? only_square(p) : square, amid_shot ? square : ENGINE_ANY))
        return;
    p->tally->slips++;
    choose_square(p, square, empty_hand(p));
    expect_reason(p, SQUARE_NONE, square);
}

/* The piece is put back and taken up again, or else offered to a square where it cannot go. */
static void slip_with_piece(Player *p, int from)
{
    int square = any_square(p);
    if (!is_amid_hops(p) && chance(p, 50)) {
        fire_on(p, from, hand_with(p, from));
        expect_message(p, prompt_due(p));
        fire_on(p, from, empty_hand(p));
    } else if (!p->scene->manner.guided && square != from && !legal_move(p, from, square) &&
               !(p->rules->facts.covers && legal_move(p, square, from)) &&
               !(p->scene->manner.copies && are_neighbours(p, from, square))) {
        fire_on(p, square, hand_with(p, from));
        expect_reason(p, from, square);
    } else if (aids_type(p->scene) && p->referee->board[square] == CELL_EMPTY && square != from &&
               !may_go(p, from, square)) {
        type_square(p, square, hand_with(p, from));
        expect_reason(p, from, square);
    } else {
        return;
    }
    p->tally->slips++;
}

/* A piece that can be picked up and carried to make this copy, or SQUARE_NONE. */
static int original_of(const Player *p, int square)
{
    bool copies = p->rules->display.copies[p->referee->state.side];
    EACH (move, p->legal)
        if (copies && !phase_due(p) && p->referee->board[move->from] != CELL_EMPTY &&
            are_neighbours(p, move->from, square) && move->from != move->to &&
            !legal_move(p, move->from, square))
            return move->from;
    return SQUARE_NONE;
}

/* Left and right may lead to another rank where the hand skips. */
static void go_over_edge(Player *p)
{
    Key way =
        hand_skips(p) ? KEY_DOWN + random_below(&p->random, 2) : random_below(&p->random, KEY_FIRE);
    size_t before = p->referee->earlier.count;
    for (int presses = 0; presses < BOARD_MAX && is_there(p) && p->referee->earlier.count == before;
         presses++)
        press(p, p->keys[way]);
}

static void carry(Player *p, int from, int to)
{
    bool typed = !is_amid_hops(p) && choose_square(p, from, empty_hand(p));
    if (p->rules->facts.covers || legal_move(p, from, SQUARE_OUT))
        expect_message(p, p->rules->facts.covers ? MESSAGE_OTHER_HALF : MESSAGE_LEAVE);
    else if (!typed)
        expect_message(p, prompt_due(p));
    if (chance(p, 15))
        slip_with_piece(p, from);
    if (to == SQUARE_OUT)
        go_over_edge(p);
    else
        choose_square(p, to, hand_with(p, from));
}

/* The last kind is shown first. */
static void choose_kind(Player *p, Move move)
{
    const Phase *phase = phase_due(p);
    int count = __builtin_popcount(phase->kinds), step = chance(p, 50) ? 1 : count - 1;
    for (int shown = count - 1; is_there(p); shown = (shown + step) % count) {
        int cell = own_cell(p, phase_choice(phase, SQUARE_CHOICE + shown));
        look_at_hand(p, (Hand){.lifted = move.from, .carried = cell});
        if (SQUARE_CHOICE + shown == move.to)
            break;
        press(p, p->keys[step == 1 ? KEY_RIGHT : KEY_LEFT]);
    }
    press(p, p->keys[KEY_FIRE]);
}

static void add_piece(Player *p, Move move)
{
    bool turned = chance(p, 50);
    if (p->rules->facts.covers && move.from != move.to &&
        !p->rules->facts.drops[p->referee->state.side])
        carry(p, turned ? move.to : move.from, turned ? move.from : move.to);
    else if (chance(p, 50) && original_of(p, move.to))
        carry(p, original_of(p, move.to), move.to);
    else
        choose_square(p, turned ? move.to : move.from, empty_hand(p));
}

static void move_by_hand(Player *p, Move move)
{
    const Facts *facts = &p->rules->facts;
    if (phase_due(p) && phase_due(p)->act == ACT_PROMOTE) {
        choose_kind(p, move);
        return;
    }
    if (!is_amid_hops(p) && !(facts->picks && only_square(p)) && chance(p, 15))
        slip_with_empty_hand(p);
    if (facts->picks && move.to == SQUARE_OUT)
        press(p, p->keys[random_below(&p->random, KEY_FIRE)]);
    else if (phase_due(p) || facts->picks || facts->sows)
        choose_square(p, move.to, empty_hand(p));
    else if (p->referee->board[move.from] != CELL_EMPTY)
        carry(p, move.from, move.to);
    else
        add_piece(p, move);
}

/* The columns */

static void move_by_column(Player *p, Move move)
{
    static const char digits[] = "123456789aBcDeF";
    int width = p->rules->game->width, file = rules_square(p->rules, move.from).file;
    int other = random_below(&p->random, width);
    if (!legal_move(p, rules_drop_entry(p->rules, other), ENGINE_ANY)) {
        p->tally->slips++;
        press(p, (uint8_t)digits[other]);
        int entry = rules_drop_entry(p->rules, other);
        if (entry)
            expect_reason(p, SQUARE_NONE, entry);
    }
    if (chance(p, 50) || !has_frill(p->scene->game, FRILL_CURSOR)) {
        press(p, (uint8_t)digits[file]);
        return;
    }
    Key way = chance(p, 50) ? KEY_LEFT : KEY_RIGHT;
    for (int presses = 0; presses < width && insides_hand(&p->insides) != file; presses++)
        press(p, p->keys[way]);
    object(p, spectator_check_waiting_piece(p->spectator, file));
    press(p, p->keys[KEY_FIRE]);
}

/* Hints */

/* The move that fire would now make, or NULL. */
static const Move *move_shown(Player *p)
{
    int hand = insides_hand(&p->insides), held = insides_held(&p->insides);
    if (p->scene->manner.by_column)
        return legal_move(p, rules_drop_entry(p->rules, hand), ENGINE_ANY);
    if (held)
        return legal_move(p, held, hand);
    EACH (move, p->legal)
        if (move->to == hand && (phase_due(p) || move->from == hand))
            return move;
    return legal_move(p, rules_drop_entry(p->rules, rules_square(p->rules, hand).file), hand);
}

static void look_at_hint(Player *p)
{
    const Move *move = move_shown(p);
    int held = insides_held(&p->insides);
    expect_message(p, MESSAGE_HINTED);
    if (!move)
        object(p, "the hint is no legal move");
    else if (!p->scene->manner.by_column)
        look_at_hand(p, held ? hand_with(p, held) : empty_hand(p));
    p->meant = move ? *move : (Move){0};
}

/* Returns whether there was one. Some are played at once. */
static bool follow_hint(Player *p)
{
    int turns = p->turns;
    bool promoting = phase_due(p) && phase_due(p)->act == ACT_PROMOTE;
    bool has_h = p->rules->game->solo && (p->rules->game->width < 8 || !aids_type(p->scene));
    p->meant = (Move){0};
    press(p, !has_h || chance(p, 50) ? TAB : chance(p, 50) ? 'h' : 'H');
    if (p->turns == turns && is_there(p)) {
        if (spectator_reads(p->spectator, MESSAGE_NO_HINT)) {
            p->lacks_hint = true;
            return false;
        }
        if (!promoting)
            look_at_hint(p);
        press(p, p->keys[KEY_FIRE]);
    }
    p->tally->hints++;
    return true;
}

/* Interruptions */

static void take_back(Player *p)
{
    int steps = (int)p->history.count, wanted = last_turn(p) < 0 ? steps : last_turn(p);
    bool forgotten = steps > SURELY_KEPT && p->kept < steps - wanted;
    press(p, HOST_DELETE);
    if ((int)p->history.count != (forgotten ? steps : wanted))
        object(p, "DEL has not taken back the last turn");
}

static void ask_for_help(Player *p)
{
    press(p, '?');
    if (insides_wants_key(&p->insides))
        object(p, "? does not show the page of rules");
    while (is_there(p) && !insides_wants_key(&p->insides))
        press(p, ' ');
    p->tally->helps++;
}

static void leave_and_resume(Player *p)
{
    press(p, HOST_RETURN);
    const Phrase *messages = p->scene->words.messages;
    Phrase options[] = {messages[MESSAGE_RESUME], messages[MESSAGE_NEW_GAME]};
    if (has_frill(p->scene->game, FRILL_RULES) && chance(p, 30))
        ask_for_help(p);
    object(p, spectator_check_question(p->spectator,
                                       &(Question){messages[MESSAGE_UNFINISHED], {options, 2, 2}}));
    bool has_cursor = has_frill(p->scene->game, FRILL_CURSOR);
    press(p, chance(p, 50) ? HOST_RETURN : has_cursor ? p->keys[KEY_FIRE] : '1');
    if (!p->resumed)
        object(p, "the game has not been resumed");
}

/* Sometimes with a piece in the hand. Returns whether the step has had to begin again. */
static bool interrupt(Player *p)
{
    const Description *game = p->scene->game;
    int what = random_below(&p->random, referee_in_chain(p->referee) ? 12 : 50);
    bool helps = what == 0 && has_frill(game, FRILL_RULES),
         resumes = what == 1 && aids_resume(game);
    bool undoes = (what == 2 || what == 3) && has_frill(game, FRILL_UNDO);
    if (!helps && !resumes && !undoes)
        return false;
    Move move = p->legal.items[0];
    if (p->scene->manner.carries && !only_square(p) && p->referee->board[move.from] != CELL_EMPTY &&
        chance(p, 40)) {
        size_t steps = p->history.count;
        fire_on(p, move.from, empty_hand(p));
        if (undoes) {
            press(p, HOST_DELETE);
            if (p->history.count != steps)
                object(p, "DEL has done more than put the piece back");
        }
    }
    if (undoes) {
        do
            take_back(p);
        while (is_there(p) && chance(p, 40));
    } else {
        (helps ? ask_for_help : leave_and_resume)(p);
    }
    return true;
}

/* Games */

/* Hops are favoured, since random play seldom meets a chain. */
static Move choose_move(Player *p)
{
    Move move = p->legal.items[random_below(&p->random, (int)p->legal.count)];
    EACH (other, p->legal)
        if (other->over && chance(p, 50))
            move = *other;
    return move;
}

/* The first prompt of a game against the computer names your side, and a hand that rests says how
 * it is called. Either may take the prompt's place. */
static void read_prompt(Player *p, bool rests)
{
    const Phrase *messages = p->scene->words.messages;
    bool greets = !p->greeted && p->computer != NOBODY && messages[MESSAGE_YOU_PLAY].text;
    bool calls = rests && messages[MESSAGE_CALL_HAND].text;
    p->greeted = true;
    if (calls && !spectator_reads(p->spectator, MESSAGE_CALL_HAND))
        object(p, "the screen does not say what calls the hand");
    if (greets && !calls && !spectator_reads(p->spectator, MESSAGE_YOU_PLAY))
        object(p, "the screen does not say which side is yours");
    if (!greets && !calls)
        expect_message(p, prompt_due(p));
}

static void take_turn(Player *p)
{
    bool rests = p->scene->layout.hand_rest.width && !only_square(p);
    if (p->referee->state.side == p->computer || legal_move(p, SQUARE_PASS, SQUARE_PASS))
        object(p, "the program waits for a key when no person is to move");
    read_prompt(p, rests);
    object(p, spectator_check_panel(p->spectator));
    if (!is_there(p))
        return;
    int turns = p->turns;
    if (rests)
        press(p, p->keys[KEY_FIRE]);
    if (interrupt(p))
        return;
    if (aids_hint(p->scene->game) &&
        (p->follows_hints || chance(p, p->rules->game->solo ? 10 : 3))) {
        if (!follow_hint(p) && (p->follows_hints || !p->rules->game->solo))
            object(p, "there is no hint");
        if (p->turns > turns || !is_there(p))
            return;
    }
    p->meant = choose_move(p);
    (p->scene->manner.by_column ? move_by_column : move_by_hand)(p, p->meant);
    if (p->turns == turns)
        object(p, "the program has refused a legal move");
}

static void answer(Player *p, Ask ask, int option)
{
    const Question *question = &p->scene->words.questions[ask];
    int count = (int)question->options.count;
    if (!count)
        return;
    object(p, spectator_check_question(p->spectator, question));
    option = option < 0 ? random_below(&p->random, count) : option;
    bool typed = !has_frill(p->scene->game, FRILL_CURSOR);
    int step = chance(p, 50) ? 1 : count - 1;
    if (typed && chance(p, 30))
        press(p, (uint8_t)('1' + count));
    p->answers[ask] = typed ? option : p->answers[ask];
    for (; p->answers[ask] != option; p->answers[ask] = (p->answers[ask] + step) % count)
        press(p, p->keys[step == 1 ? KEY_DOWN : KEY_UP]);
    /* What the answer decides is noted before the key, which may start the game. */
    if (ask == ASK_FIRST)
        p->computer = option ? FIRST : SECOND;
    bool by_return = has_frill(p->scene->game, FRILL_MENU_KEY) && chance(p, 20);
    press(p, typed ? '1' + option : by_return ? HOST_RETURN : p->keys[KEY_FIRE]);
}

static void decline_to_resume(Player *p)
{
    bool has_cursor = has_frill(p->scene->game, FRILL_CURSOR);
    press(p, has_cursor ? p->keys[KEY_DOWN] : '2');
    if (has_cursor)
        press(p, p->keys[KEY_FIRE]);
}

static void play_game(Player *p, bool two_people, int steps)
{
    enum { ANY = -1 };
    p->keys = chance(p, 70) || !has_frill(p->rules->game, FRILL_JOYSTICK) ? keyboard : joystick;
    p->computer = two_people ? NOBODY : p->scene->manner.computer;
    answer(p, ASK_PLAYERS, two_people);
    for (Ask ask = two_people ? ASK_SETUP : ASK_FIRST; ask < ASK_COUNT; ask++)
        answer(p, ask, ANY);
    if (p->starting)
        object(p, "the menu does not start a game");
    while (is_there(p) && p->referee->state.result == RESULT_NONE && p->steps < steps)
        take_turn(p);
    if (is_there(p) && p->referee->state.result != RESULT_NONE) {
        p->tally->finished++;
        p->tally->solved += p->rules->game->solo && p->referee->state.result == RESULT_FIRST;
        object(p, spectator_check_end(p->spectator));
    } else if (!has_frill(p->scene->game, FRILL_MENU_KEY)) {
        p->gone = true;
        return;
    }
    bool unfinished = p->referee->state.result == RESULT_NONE;
    press(p, HOST_RETURN);
    if (unfinished && aids_resume(p->scene->game))
        decline_to_resume(p);
}

static void watch_demonstration(Player *p)
{
    p->on_title = p->starting = true;
    p->keys = keyboard;
    if (run(p, random_below(&p->random, DEMONSTRATION_STEPS + 1)))
        object(p, "the demonstration waits for a key");
    if (has_frill(p->scene->game, FRILL_RULES) && chance(p, 20))
        ask_for_help(p);
    else
        press(p, ' ');
}

static void check_unset_reads(Player *p)
{
    EACH (read, *host_unset_reads(p->insides.host)) {
        const char *name = arena_copy(p->arena, read->message, strcspn(read->message, " "));
        if (!p->insides.fault && !insides_starts_blank(&p->insides, name))
            p->insides.fault = read->message;
    }
}

static Player *sit_down(Arena *arena, const LinkedGame *game, uint64_t seed, PlayTally *tally)
{
    Host *host =
        host_with_z80(arena, game->listing->program, (HostOptions){0}, STEP_SECONDS * HOST_SECOND);
    Player *p = NEW(arena, Player);
    *p = (Player){arena,
                  game->rules,
                  game->scene,
                  {.arena = arena, .game = game, .host = host},
                  referee_new(arena, game->rules),
                  .random = {seed},
                  .tally = tally,
                  .computer = NOBODY,
                  .record = {.arena = arena}};
    p->spectator = spectator_new(game, host, p->referee);
    host_break_at(host, insides_line(&p->insides, MOMENT_OF_TURN), true);
    host_break_at(host, insides_line(&p->insides, MOMENT_OF_MOVE), true);
    host_break_at(host, insides_line(&p->insides, MOMENT_OF_MENU), true);
    watch_demonstration(p);
    return p;
}

static const char *get_up(Player *p)
{
    check_unset_reads(p);
    buffer_text(&p->record, "\n");
    if (getenv("KEYS_SCREEN"))
        host_screen_text(p->insides.host, &p->record);
    return p->insides.fault
               ? arena_printf(p->arena, "%s%s", p->insides.fault, buffer_string(&p->record))
               : NULL;
}

const char *play_by_keys(Arena *arena, const LinkedGame *game, PlayPlan plan, PlayTally *tally)
{
    Player *p = sit_down(arena, game, plan.seed, tally);
    p->follows_hints = plan.follows_hints;
    bool two_people = chance(p, 50);
    for (int games = 0; games < 2; games++, two_people = !two_people)
        play_game(p, two_people && !game->game->solo,
                  two_people ? plan.steps_of_two : plan.steps_against_computer);
    return get_up(p);
}

Reply reply_to_keys(Arena *arena, const LinkedGame *game, const char *keys)
{
    Player *p = sit_down(arena, game, 1, NEW(arena, PlayTally));
    Host *host = p->insides.host;
    uint64_t before = 0;
    answer(p, ASK_PLAYERS, 1);
    answer(p, ASK_SETUP, 0);
    for (; *keys; keys++) {
        before = host_microseconds(host);
        press(p, *keys == '\t' ? TAB : (uint8_t)*keys);
    }
    Buffer screen = {.arena = arena};
    host_screen_text(host, &screen);
    const char *last_row =
        strrchr(arena_copy(arena, buffer_string(&screen), screen.size - 1), '\n') + 1;
    return (Reply){get_up(p), last_row + strspn(last_row, " "), host_microseconds(host) - before};
}

/* Random keys */

/* Any key may come, but mostly those that do something. */
static int random_key(Player *p)
{
    const Description *game = p->rules->game;
    int draw = random_below(&p->random, 100);
    if (draw < 30)
        return (chance(p, 80) ? keyboard : joystick)[random_below(&p->random, KEY_FIRE)];
    if (draw < 52)
        return chance(p, 90) ? ' ' : 'X';
    if (draw < 66)
        return (chance(p, 50) ? 'a' : 'A') + random_below(&p->random, game->width + 1);
    if (draw < 82)
        return '0' + random_below(&p->random, 10);
    if (draw < 86)
        return HOST_DELETE;
    if (draw < 89)
        return draw < 88 ? HOST_RETURN : '?';
    /* A hint takes the host as long as hundreds of other keys. */
    return chance(p, 4) ? TAB : random_below(&p->random, 256);
}

/* Chance alone seldom carries a piece anywhere, so now and then the keys spell a legal move. */
static const char *lucky_keys(Player *p)
{
    if (!p->legal.count || !chance(p, 3))
        return "";
    Move move = p->legal.items[random_below(&p->random, (int)p->legal.count)];
    Buffer keys = {.arena = p->arena};
    if (move.from != move.to && !only_square(p) && rules_has_square(p->rules, move.from))
        buffer_text(&keys, square_name(p->arena, rules_square(p->rules, move.from)));
    if (rules_has_square(p->rules, move.to))
        buffer_text(&keys, square_name(p->arena, rules_square(p->rules, move.to)));
    return keys.size ? buffer_string(&keys) : "";
}

const char *press_random_keys(Arena *arena, const LinkedGame *game, uint64_t seed, int keys,
                              PlayTally *tally)
{
    Player *p = sit_down(arena, game, seed, tally);
    const char *lucky = "";
    p->at_random = true;
    for (int turns = p->turns; keys > 0 && is_there(p); keys--, turns = p->turns) {
        lucky = *lucky ? lucky : lucky_keys(p);
        int key = *lucky ? *lucky++ : random_key(p);
        tally->hints += key == TAB && !p->in_menu;
        press(p, key);
        tally->helps += !insides_wants_key(&p->insides);
        if (p->in_menu || !is_there(p))
            continue;
        uint8_t board[BOARD_CELLS];
        insides_board(&p->insides, board);
        if (memcmp(board, p->referee->board, sizeof board) != 0)
            object(p, "a key has changed the board");
        if (p->turns != turns)
            object(p, spectator_check_panel(p->spectator));
        tally->finished += p->turns != turns && p->referee->state.result != RESULT_NONE;
    }
    return get_up(p);
}
