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

static void follow_turn(Player *p)
{
    if (p->starting || (p->on_title && demonstration_is_over(p))) {
        int setup = p->answers[ASK_SETUP];
        buffer_printf(&p->record, "\n  set-up %d, %s:", setup + 1,
                      p->on_title             ? "demonstration"
                      : p->computer == NOBODY ? "two people"
                      : p->computer == FIRST  ? "computer first"
                                              : "computer second");
        Setup shown = setup_shown(p, setup);
        spectator_start(p->spectator, &shown, p->computer);
        p->starting = false;
        p->steps = 0;
    } else {
        follow_step(p);
    }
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
            p->starting = true;
            p->computer = p->scene->manner.computer;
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

static void look_at_hand(Player *p, Hand hand)
{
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
    bool would_drop = !phase_due(p) && p->rules->facts.drops[p->referee->state.side] &&
                      board[square] == CELL_EMPTY && board[entry] == CELL_EMPTY &&
                      legal_move(p, entry, ENGINE_ANY);
    bool would_cover = p->rules->facts.covers && board[square] == CELL_EMPTY;
    bool amid_shot = only_square(p) > SQUARE_AGAIN;
    if (would_drop || would_cover ||
        legal_move(p, amid_shot ? only_square(p) : square, amid_shot ? square : ENGINE_ANY))
        return;
    p->tally->slips++;
    fire_on(p, square, empty_hand(p));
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
    if (!is_amid_hops(p))
        fire_on(p, from, empty_hand(p));
    if (chance(p, 15))
        slip_with_piece(p, from);
    expect_message(p, p->rules->facts.covers            ? MESSAGE_OTHER_HALF
                      : legal_move(p, from, SQUARE_OUT) ? MESSAGE_LEAVE
                                                        : prompt_due(p));
    if (to == SQUARE_OUT)
        go_over_edge(p);
    else
        fire_on(p, to, hand_with(p, from));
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
        fire_on(p, turned ? move.to : move.from, empty_hand(p));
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
        fire_on(p, move.to, empty_hand(p));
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

static void look_at_hint(Player *p, Move move)
{
    bool lifts =
        !phase_due(p) && !p->rules->facts.drops[FIRST] && (move.from != move.to || is_amid_hops(p));
    expect_message(p, MESSAGE_HINTED);
    if (p->scene->manner.by_column)
        return;
    if (insides_hand(&p->insides) != move.to)
        object(p, "the hand does not show the hint");
    if (!p->rules->facts.drops[FIRST])
        look_at_hand(p, lifts ? hand_with(p, move.from) : empty_hand(p));
}

/* Returns whether there was one. Some are played at once. */
static bool follow_hint(Player *p)
{
    size_t before = p->referee->earlier.count;
    bool promoting = phase_due(p) && phase_due(p)->act == ACT_PROMOTE;
    p->meant = (Move){0};
    press(p, chance(p, 50) ? 'h' : 'H');
    if (p->referee->earlier.count == before && is_there(p)) {
        p->meant = insides_chosen(&p->insides);
        if (!p->meant.from && !promoting) {
            p->lacks_hint = true;
            expect_message(p, MESSAGE_NO_HINT);
            return false;
        }
        if (!promoting)
            look_at_hint(p, p->meant);
        press(p, p->keys[KEY_FIRE]);
    }
    p->tally->hints++;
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

static void take_turn(Player *p)
{
    if (p->referee->state.side == p->computer || legal_move(p, SQUARE_PASS, SQUARE_PASS))
        object(p, "the program waits for a key when no person is to move");
    expect_message(p, prompt_due(p));
    object(p, spectator_check_panel(p->spectator));
    if (!is_there(p))
        return;
    size_t before = p->referee->earlier.count;
    if (p->scene->layout.hand_rest.width && !only_square(p))
        press(p, p->keys[KEY_FIRE]);
    if (p->rules->game->solo && (p->follows_hints || chance(p, 10))) {
        if (!follow_hint(p) && p->follows_hints)
            object(p, "there is no hint");
        if (p->referee->earlier.count > before || !is_there(p))
            return;
    }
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
    press(p, HOST_RETURN);
}

static void watch_demonstration(Player *p)
{
    p->on_title = p->starting = true;
    if (run(p, random_below(&p->random, DEMONSTRATION_STEPS + 1)))
        object(p, "the demonstration waits for a key");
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
                .follows_hints = plan.follows_hints,
                .computer = NOBODY,
                .record = {.arena = arena}};
    p.spectator = spectator_new(game, host, p.referee);
    host_break_at(host, insides_line(&p.insides, MOMENT_OF_TURN), true);
    host_break_at(host, insides_line(&p.insides, MOMENT_OF_MOVE), true);
    host_break_at(host, insides_line(&p.insides, MOMENT_OF_MENU), true);
    watch_demonstration(&p);
    bool two_people = chance(&p, 50);
    for (int games = 0; games < 2; games++, two_people = !two_people)
        play_game(&p, two_people && !game->game->solo,
                  two_people ? plan.steps_of_two : plan.steps_against_computer);
    check_unset_reads(&p);
    return p.insides.fault ? arena_printf(arena, "%s%s", p.insides.fault, buffer_string(&p.record))
                           : NULL;
}
