#include "tests/helpers/player.h"

#include "compiler/rules/referee/keeper.h"
#include "compiler/workbench/runner/host.h"
#include "compiler/workbench/runner/insides.h"
#include "tests/helpers/spectator.h"

#include <stdlib.h>
#include <string.h>

/* No step takes a CPC this long. A person who must always pass is never asked for a key, so the
 * visit ends after LONGEST_WAIT steps without one. */
enum { STEP_SECONDS = 3600, LONGEST_WAIT = 60, DEMONSTRATION_STEPS = 6 };

typedef enum { KEY_LEFT, KEY_RIGHT, KEY_DOWN, KEY_UP, KEY_FIRE, KEYS } Key;

static const uint8_t keyboard[KEYS] = {HOST_LEFT, HOST_RIGHT, HOST_DOWN, HOST_UP, ' '};
static const uint8_t joystick[KEYS] = {8, 9, 10, 11, 'X'};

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

    int answers[ASK_COUNT]; /* the last ones given */
    int computer;           /* a side, or NOBODY */
    bool on_title, starting, gone;
    int steps;   /* of this game */
    Moves legal; /* in the present position */
    Move chosen; /* by the program, for the next step */
    Move meant;  /* by the person */
    Buffer record;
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
    if (by_person && (move->from != p->meant.from || move->to != p->meant.to))
        object(p, "the program has played another move than the person's");
    bool in_chain = referee_in_chain(p->referee);
    buffer_text(&p->record, in_chain ? "" : " ");
    keeper_write_step(keeper_of_referee(p->referee), *move, &p->record);
    p->tally->steps++;
    p->tally->computer_steps += p->referee->state.side == p->computer;
    p->tally->passes += pass != NULL;
    p->tally->hops += in_chain;
    p->steps++;
    p->chosen = (Move){0};
    spectator_play(p->spectator, *move);
}

static void follow_turn(Player *p)
{
    if (p->starting || (p->on_title && p->referee->state.result != RESULT_NONE)) {
        int setup = p->answers[ASK_SETUP];
        buffer_printf(&p->record, "\n  set-up %d, %s:", setup + 1,
                      p->on_title             ? "demonstration"
                      : p->computer == NOBODY ? "two people"
                      : p->computer == FIRST  ? "computer first"
                                              : "computer second");
        spectator_start(p->spectator, &p->rules->game->setups.items[setup], p->computer);
        p->starting = false;
        p->steps = 0;
    } else {
        follow_step(p);
    }
    p->legal.count = 0;
    referee_moves(p->referee, &p->legal);
    uint8_t board[BOARD_CELLS];
    insides_board(&p->insides, board);
    if (memcmp(board, p->referee->board, sizeof board) != 0)
        object(p, "the program's board is not the referee's");
    object(p, spectator_check_board(p->spectator, SQUARE_NONE, SQUARE_NONE));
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
        } else {
            follow_turn(p);
            turns--;
        }
    }
    return false;
}

static void press(Player *p, uint8_t character)
{
    host_type(p->insides.host, character);
    p->tally->keys++;
    p->gone |= !run(p, LONGEST_WAIT);
}

/* The hand */

static void look_at_hand(Player *p, int carried)
{
    if (is_there(p))
        object(p, spectator_check_board(p->spectator, insides_hand(&p->insides), carried));
}

static void go_to(Player *p, int square)
{
    Square goal = rules_square(p->rules, square);
    for (int presses = 0; is_there(p) && insides_hand(&p->insides) != square; presses++) {
        Square here = rules_square(p->rules, insides_hand(&p->insides));
        if (presses > 2 * BOARD_MAX)
            object(p,
                   arena_printf(p->arena, "the hand cannot reach %s", square_name(p->arena, goal)));
        else if (here.file != goal.file)
            press(p, p->keys[here.file < goal.file ? KEY_RIGHT : KEY_LEFT]);
        else
            press(p, p->keys[here.rank < goal.rank ? KEY_UP : KEY_DOWN]);
    }
}

static void fire_on(Player *p, int square, int carried)
{
    go_to(p, square);
    look_at_hand(p, carried);
    press(p, p->keys[KEY_FIRE]);
}

static int any_square(Player *p)
{
    const Description *game = p->rules->game;
    int file = random_below(&p->random, game->width);
    return rules_index(p->rules, (Square){file, random_below(&p->random, game->height)});
}

static bool are_neighbours(const Player *p, int one, int other)
{
    Square a = rules_square(p->rules, one), b = rules_square(p->rules, other);
    return one != other && abs(a.file - b.file) < 2 && abs(a.rank - b.rank) < 2;
}

/* Fire on a square where it can do nothing. */
static void slip_with_empty_hand(Player *p)
{
    int square = any_square(p);
    int entry = rules_drop_entry(p->rules, rules_square(p->rules, square).file);
    const uint8_t *board = p->referee->board;
    bool would_drop = p->rules->facts.drops[p->referee->state.side] &&
                      board[square] == CELL_EMPTY && board[entry] == CELL_EMPTY &&
                      legal_move(p, entry, ENGINE_ANY);
    if (would_drop || legal_move(p, square, ENGINE_ANY))
        return;
    p->tally->slips++;
    fire_on(p, square, SQUARE_NONE);
}

/* The piece is put back and taken up again, or else offered to a square where it cannot go. */
static void slip_with_piece(Player *p, int from)
{
    int square = any_square(p);
    if (!referee_in_chain(p->referee) && chance(p, 50)) {
        fire_on(p, from, from);
        fire_on(p, from, SQUARE_NONE);
    } else if (!p->scene->manner.guided && square != from && !legal_move(p, from, square) &&
               !(p->scene->manner.copies && are_neighbours(p, from, square))) {
        fire_on(p, square, from);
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
        if (copies && p->referee->board[move->from] != CELL_EMPTY &&
            are_neighbours(p, move->from, square) && !legal_move(p, move->from, square))
            return move->from;
    return SQUARE_NONE;
}

static void carry(Player *p, int from, int to)
{
    if (!referee_in_chain(p->referee))
        fire_on(p, from, SQUARE_NONE);
    if (chance(p, 15))
        slip_with_piece(p, from);
    fire_on(p, to, from);
}

static void move_by_hand(Player *p, Move move)
{
    if (!referee_in_chain(p->referee)) {
        if (p->scene->layout.hand_rest.width)
            press(p, p->keys[KEY_FIRE]);
        if (chance(p, 15))
            slip_with_empty_hand(p);
    }
    if (p->referee->board[move.from] != CELL_EMPTY)
        carry(p, move.from, move.to);
    else if (chance(p, 50) && original_of(p, move.to))
        carry(p, original_of(p, move.to), move.to);
    else
        fire_on(p, chance(p, 50) ? move.from : move.to, SQUARE_NONE);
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

static void take_turn(Player *p)
{
    if (p->referee->state.side == p->computer || legal_move(p, SQUARE_PASS, SQUARE_PASS))
        object(p, "the program waits for a key when no person is to move");
    object(p, spectator_check_turn(p->spectator));
    if (!is_there(p))
        return;
    size_t before = p->referee->earlier.count;
    p->meant = choose_move(p);
    (p->scene->manner.by_column ? move_by_column : move_by_hand)(p, p->meant);
    if (p->referee->earlier.count == before)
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
    press(p, typed ? (uint8_t)('1' + option) : p->keys[KEY_FIRE]);
}

static void play_game(Player *p, bool two_people, int steps)
{
    enum { ANY = -1 };
    p->keys = chance(p, 70) || !has_frill(p->rules->game, FRILL_JOYSTICK) ? keyboard : joystick;
    p->computer = two_people ? NOBODY : p->scene->manner.computer;
    p->starting = true;
    answer(p, ASK_PLAYERS, two_people);
    for (Ask ask = two_people ? ASK_SETUP : ASK_FIRST; ask < ASK_COUNT; ask++)
        answer(p, ask, ANY);
    if (p->starting)
        object(p, "the menu does not start a game");
    while (is_there(p) && p->referee->state.result == RESULT_NONE && p->steps < steps)
        take_turn(p);
    if (is_there(p) && p->referee->state.result != RESULT_NONE) {
        p->tally->finished++;
        object(p, spectator_check_end(p->spectator));
    } else if (!has_frill(p->scene->game, FRILL_MENU_KEY)) {
        p->gone = true;
        return;
    }
    press(p, HOST_RETURN);
}

static void watch_demonstration(Player *p)
{
    p->on_title = p->starting = true;
    if (run(p, random_below(&p->random, DEMONSTRATION_STEPS + 1)))
        object(p, "the demonstration waits for a key");
    press(p, ' ');
    p->on_title = false;
}

static void check_unset_reads(Player *p)
{
    EACH (read, *host_unset_reads(p->insides.host)) {
        const char *name = arena_copy(p->arena, read->message, strcspn(read->message, " "));
        if (!p->insides.fault && !insides_starts_blank(&p->insides, name))
            p->insides.fault = read->message;
    }
}

const char *play_by_keys(Arena *arena, const LinkedGame *game, PlayPlan plan, PlayTally *tally)
{
    Host *host =
        host_with_z80(arena, game->listing->program, (HostOptions){0}, STEP_SECONDS * HOST_SECOND);
    Player p = {arena,
                game->rules,
                game->scene,
                {.arena = arena, .game = game, .host = host},
                referee_new(arena, game->rules),
                .random = {plan.seed},
                .tally = tally,
                .computer = NOBODY,
                .record = {.arena = arena}};
    p.spectator = spectator_new(game, host, p.referee);
    host_break_at(host, insides_line(&p.insides, MOMENT_OF_TURN), true);
    host_break_at(host, insides_line(&p.insides, MOMENT_OF_MOVE), true);
    watch_demonstration(&p);
    bool two_people = chance(&p, 50);
    for (int games = 0; games < 2; games++, two_people = !two_people)
        play_game(&p, two_people, two_people ? plan.steps_of_two : plan.steps_against_computer);
    check_unset_reads(&p);
    return p.insides.fault ? arena_printf(arena, "%s%s", p.insides.fault, buffer_string(&p.record))
                           : NULL;
}
