/* Both styles must keep a program's meaning. Random structured programs are written in the
 * notation, printed, and run on the host's BASIC. What they report by CALL is compared with an
 * evaluator that works straight from their structure.
 *
 * PROGRAMS_COUNT and PROGRAMS_SEED choose other programs. */
#include "listings/basic/host/host.h"
#include "listings/tree/print.h"
#include "listings/tree/template.h"
#include "support/random.h"
#include "tests/helpers/fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SUBROUTINES = 5, DEEPEST = 3, CELLS = 16, LARGEST = 4000, MOST_STEPS = 3000 };

/* The variables, by number. Each subroutine has a counter for each depth of its loops. */
enum {
    LASTING = 0,
    PASSING = 3,
    FLAGS = 9,
    CONSTANTS = 11,
    COUNTERS = 13,
    VARIABLES = COUNTERS + SUBROUTINES * DEEPEST
};

typedef enum { NUMBER, VARIABLE, CELL, MINUS, NOT, FUNCTION, BINARY } TermKind;

typedef struct Term {
    TermKind kind;
    int number; /* or that of the variable */
    const char *sign;
    const struct Term *left, *right;
} Term;

typedef enum { SET, REPORT, CALL, RETURN, IF, FOR, WHILE, REPEAT } StepKind;

typedef struct Step {
    StepKind kind;
    int number; /* a subroutine, or a FOR's step */
    const Term *target, *value, *last;
    const struct Step *body, *other, *next;
} Step;

/* Inventing a program */

typedef struct {
    Arena *arena;
    Random random;
    int subroutine, loops; /* where the next step stands */
} Inventor;

static int below(Inventor *v, int limit)
{
    return random_below(&v->random, limit);
}

static const Term *term(Inventor *v, Term value)
{
    Term *own = NEW(v->arena, Term);
    *own = value;
    return own;
}

static const Term *number(Inventor *v, int value)
{
    return term(v, (Term){NUMBER, .number = value});
}

static const Term *variable(Inventor *v, int which)
{
    return term(v, (Term){VARIABLE, .number = which});
}

static const Term *binary(Inventor *v, const Term *left, const char *sign, const Term *right)
{
    return term(v, (Term){BINARY, 0, sign, left, right});
}

static const Term *counter(Inventor *v, int depth)
{
    return variable(v, COUNTERS + v->subroutine * DEEPEST + depth);
}

static const Term *any_value(Inventor *v, int depth);

static const Term *any_cell(Inventor *v, int depth)
{
    return term(v, (Term){CELL, .left = binary(v, any_value(v, depth), "AND", number(v, 3))});
}

static const Term *any_value(Inventor *v, int depth)
{
    static const char *const signs[] = {"+", "+", "-", "-", "AND", "OR", "XOR"};
    if (!depth || !below(v, 4)) {
        if (v->loops && !below(v, 4))
            return counter(v, below(v, v->loops));
        return below(v, 3) ? variable(v, below(v, COUNTERS)) : number(v, below(v, 9) - 3);
    }
    const Term *left = any_value(v, depth - 1);
    switch (below(v, 10)) {
    case 0: return any_cell(v, depth - 1);
    case 1: return term(v, (Term){below(v, 2) ? MINUS : FUNCTION, .left = left});
    case 2: return binary(v, number(v, below(v, 6) - 2), "*", left);
    case 3: {
        const char *sign = below(v, 2) ? "MOD" : below(v, 2) ? "\\" : "*";
        return binary(v, left, sign, number(v, 1 + below(v, 4)));
    }
    default: break;
    }
    const char *sign = signs[below(v, COUNT_OF(signs))];
    return binary(v, left, sign, any_value(v, depth - 1));
}

static const Term *any_sum(Inventor *v)
{
    const Term *sum = any_value(v, 1);
    for (int terms = 7 + below(v, 4); terms; terms--) {
        const char *sign = below(v, 2) ? "+" : "-";
        sum = binary(v, sum, sign, any_value(v, !below(v, 3)));
    }
    return sum;
}

static const Term *any_condition(Inventor *v, int depth)
{
    static const char *const signs[] = {"=", "<>", "<", "<=", ">", ">="};
    if (depth && below(v, 8)) {
        const Term *left = any_condition(v, depth - 1);
        const char *sign = below(v, 2) ? "AND" : "OR";
        return below(v, 8) ? binary(v, left, sign, any_condition(v, depth - 1))
                           : term(v, (Term){NOT, .left = left});
    }
    bool is_flag = !below(v, 4);
    const Term *left = is_flag ? variable(v, FLAGS + below(v, 2)) : any_value(v, 1);
    const char *sign = signs[below(v, is_flag ? 2 : COUNT_OF(signs))];
    return binary(v, left, sign, is_flag || below(v, 2) ? number(v, below(v, 2)) : any_value(v, 1));
}

static const Term *any_test(Inventor *v)
{
    static const int depths[] = {0, 0, 0, 0, 0, 1, 1, 1, 2, 3, 4};
    return any_condition(v, depths[below(v, COUNT_OF(depths))]);
}

static const Step *step(Inventor *v, Step value)
{
    Step *own = NEW(v->arena, Step);
    *own = value;
    return own;
}

static const Step *any_block(Inventor *v, int depth, int length);

static const Step *any_setting(Inventor *v, const Step *next)
{
    if (!below(v, 6)) {
        const Term *flag = variable(v, FLAGS + below(v, 2));
        return step(v, (Step){SET, .target = flag, .value = number(v, below(v, 2)), .next = next});
    }
    const Term *target = below(v, 6) ? variable(v, below(v, FLAGS)) : any_cell(v, 1);
    const Term *value = below(v, 5) ? any_value(v, 2) : any_sum(v);
    value = below(v, 2) ? value : binary(v, value, "MOD", number(v, 11));
    return step(v, (Step){SET, .target = target, .value = value, .next = next});
}

/* A counter is read only within its loop. That of a WHILE or a REPEAT bounds its rounds. */
static const Step *any_loop(Inventor *v, int depth, const Step *next)
{
    static const int steps[] = {1, 1, 2, -1};
    Step loop = {FOR + below(v, 3), .target = counter(v, v->loops), .next = next};
    if (loop.kind == FOR) {
        loop.number = steps[below(v, COUNT_OF(steps))];
        loop.value = binary(v, any_value(v, 1), "MOD", number(v, 3));
        loop.last =
            binary(v, binary(v, any_value(v, 1), "MOD", number(v, 3)), "+", number(v, loop.number));
    } else {
        const Term *bound = binary(v, loop.target, loop.kind == WHILE ? "<" : ">=", number(v, 3));
        loop.value = binary(v, bound, loop.kind == WHILE ? "AND" : "OR", any_test(v));
    }
    v->loops++;
    loop.body = any_block(v, depth - 1, 1 + below(v, 3));
    v->loops--;
    if (loop.kind == FOR)
        return step(v, loop);
    loop.body = step(v, (Step){SET, .target = loop.target, .next = loop.body,
                               .value = binary(v, loop.target, "+", number(v, 1))});
    return step(v,
                (Step){SET, .target = loop.target, .value = number(v, 0), .next = step(v, loop)});
}

static const Step *any_step(Inventor *v, int depth, const Step *next)
{
    int choice = below(v, depth ? 14 : 9), later = SUBROUTINES - 1 - v->subroutine;
    if (choice >= 12)
        return any_loop(v, depth, next);
    if (choice >= 9) {
        Step choose = {IF, .value = any_test(v), .next = next};
        choose.body = any_block(v, depth - 1, below(v, 3) + (below(v, 8) > 0));
        choose.other = any_block(v, depth - 1, below(v, 2) ? 0 : 1 + below(v, 2));
        return step(v, choose);
    }
    if (choice >= 7 && !next && v->subroutine && depth < DEEPEST)
        return step(v, (Step){.kind = RETURN});
    if (choice == 6 && later)
        return step(v, (Step){CALL, v->subroutine + 1 + below(v, later), .next = next});
    if (choice >= 4)
        return step(v, (Step){REPORT, .value = any_value(v, 1), .next = next});
    return any_setting(v, next);
}

static const Step *any_block(Inventor *v, int depth, int length)
{
    const Step *block = NULL;
    while (length--)
        block = any_step(v, depth, block);
    return block;
}

typedef struct {
    const Step *subroutines[SUBROUTINES]; /* the first is the main program */
} Program;

static Program any_program(Inventor *v)
{
    Program program;
    for (v->subroutine = SUBROUTINES - 1; v->subroutine; v->subroutine--)
        program.subroutines[v->subroutine] = any_block(v, DEEPEST, below(v, 5));
    const Step *start = NULL;
    for (int i = LASTING; i < PASSING; i++)
        start = step(v, (Step){REPORT, .value = variable(v, i), .next = start});
    for (int i = 0; i < 6; i++)
        start = i % 3 ? any_step(v, DEEPEST, start)
                      : step(v, (Step){CALL, 1 + below(v, SUBROUTINES - 1), .next = start});
    for (int i = 0; i < COUNTERS; i++)
        if (i >= CONSTANTS || (i < FLAGS && below(v, 2)))
            start = step(v, (Step){SET, .target = variable(v, i), .next = start,
                                   .value = number(v, below(v, 9) - 2)});
    program.subroutines[0] = start;
    return program;
}

/* Writing it in the notation */

static void write_term(Buffer *out, const Term *t)
{
    static const char *const openings[] = {
        [CELL] = "cell(", [MINUS] = "(-", [NOT] = "(NOT ", [FUNCTION] = "FNless(", [BINARY] = "("};
    if (t->kind == NUMBER || t->kind == VARIABLE) {
        buffer_printf(out, t->kind == NUMBER ? "%d" : "number%d", t->number);
        return;
    }
    buffer_text(out, openings[t->kind]);
    write_term(out, t->left);
    if (t->kind == BINARY) {
        buffer_printf(out, " %s ", t->sign);
        write_term(out, t->right);
    }
    buffer_text(out, ")");
}

static void write_phrase(Buffer *out, const char *before, const Term *t, const char *after)
{
    buffer_text(out, before);
    write_term(out, t);
    buffer_text(out, after);
}

static bool is_simple(const Step *block)
{
    while (block && block->kind < IF)
        block = block->next;
    return !block;
}

static void write_block(Inventor *v, Buffer *out, const Step *block, bool one_line);

static void write_if(Inventor *v, Buffer *out, const Step *s)
{
    bool one_line = s->body && is_simple(s->body) && is_simple(s->other) && below(v, 2);
    write_phrase(out, "IF ", s->value, one_line ? " THEN " : " THEN\n");
    write_block(v, out, s->body, one_line);
    buffer_text(out, !s->other ? "" : one_line ? " ELSE " : "ELSE\n");
    write_block(v, out, s->other, one_line);
    buffer_text(out, one_line ? "" : "END IF");
}

static void write_step(Inventor *v, Buffer *out, const Step *s)
{
    if (s->kind == SET || s->kind == FOR) {
        write_phrase(out, s->kind == FOR ? "FOR " : "", s->target, "=");
        write_term(out, s->value);
    }
    switch (s->kind) {
    case SET: break;
    case REPORT: write_phrase(out, "CALL &9000,", s->value, ""); break;
    case CALL: buffer_printf(out, "GOSUB @@part%d", s->number); break;
    case RETURN: buffer_text(out, "RETURN"); break;
    case IF: write_if(v, out, s); break;
    case FOR:
        write_phrase(out, " TO ", s->last, arena_printf(v->arena, " STEP %d\n", s->number));
        write_block(v, out, s->body, false);
        buffer_text(out, "NEXT");
        break;
    case WHILE:
        write_phrase(out, "WHILE ", s->value, "\n");
        write_block(v, out, s->body, false);
        buffer_text(out, "WEND");
        break;
    case REPEAT:
        buffer_text(out, "REPEAT\n");
        write_block(v, out, s->body, false);
        write_phrase(out, "UNTIL ", s->value, "");
        break;
    }
}

/* Where the lines end and the remarks stand is chosen at random too. */
static void write_block(Inventor *v, Buffer *out, const Step *block, bool one_line)
{
    for (const Step *s = block; s; s = s->next) {
        if (out->data[out->size - 1] == '\n' && !below(v, 10))
            buffer_text(out, "' Above | Dessus\n");
        write_step(v, out, s);
        if (s->next && (one_line || (s->kind != IF && !below(v, 3))))
            buffer_text(out, ":");
        else if (!one_line)
            buffer_text(out, below(v, 20) ? "\n" : " ' after | puis\n");
    }
}

static const char *written(Inventor *v, const Program *program)
{
    Buffer out = {.arena = v->arena};
    for (int i = 0; i < VARIABLES; i++) {
        const char *role = i < PASSING || i == FLAGS ? "VAR" : "TEMP";
        buffer_printf(&out, "%s number%d ' a | un\n",
                      i >= CONSTANTS && i < COUNTERS ? "CONST" : role, i);
    }
    buffer_printf(&out,
                  "VAR cell() ' a | un\nVAR FNless ' a | un\nTEMP given ' a | un\n"
                  "SECTION main 10\nLINES part0 10 ENTRY\n"
                  "DEFINT A-Z:DIM cell(%d):DEF FNless(given)=given-number0\n",
                  CELLS - 1);
    for (int i = 0; i < SUBROUTINES; i++) {
        if (i && !below(v, 4))
            buffer_printf(&out, "SECTION section%d %d ' Title | Titre\n", i, 1000 * i);
        if (i)
            buffer_printf(&out, "SUB part%d %d ' Heading | Titre\n", i, 1000 * i);
        write_block(v, &out, program->subroutines[i], false);
        buffer_text(&out, i ? "END SUB\n" : "END\nEND LINES\n");
    }
    return buffer_string(&out);
}

/* Evaluating it */

typedef struct {
    const Program *program;
    int variables[VARIABLES], cells[CELLS], steps;
    bool is_excessive; /* it runs for too long, or comes near an overflow */
    Buffer reports;
} Evaluator;

static int operate(int a, const char *sign, int b)
{
    const struct {
        const char *sign;
        int value;
    } results[] = {{"+", a + b},          {"-", a - b},          {"*", a * b},
                   {"AND", a & b},        {"OR", a | b},         {"XOR", a ^ b},
                   {"=", -(a == b)},      {"<>", -(a != b)},     {"<", -(a < b)},
                   {"<=", -(a <= b)},     {">", -(a > b)},       {">=", -(a >= b)},
                   {"\\", b ? a / b : 0}, {"MOD", b ? a % b : 0}};
    size_t i = 0;
    while (i + 1 < COUNT_OF(results) && strcmp(results[i].sign, sign) != 0)
        i++;
    return results[i].value;
}

static int value_of(Evaluator *e, const Term *t)
{
    int value = t->left ? value_of(e, t->left) : t->number;
    switch (t->kind) {
    case NUMBER: break;
    case VARIABLE: value = e->variables[value]; break;
    case CELL: value = e->cells[value]; break;
    case MINUS: value = -value; break;
    case NOT: value = ~value; break;
    case FUNCTION: value -= e->variables[0]; break;
    case BINARY: value = operate(value, t->sign, value_of(e, t->right)); break;
    }
    e->is_excessive |= abs(value) > LARGEST;
    return value % (LARGEST + 1);
}

static int *place_of(Evaluator *e, const Term *t)
{
    return t->kind == CELL ? &e->cells[value_of(e, t->left)] : &e->variables[t->number];
}

static bool run_block(Evaluator *e, const Step *block);

static bool run_loop(Evaluator *e, const Step *s)
{
    bool goes_on = true;
    if (s->kind == FOR) {
        int *count = place_of(e, s->target), last = value_of(e, s->last);
        for (*count = value_of(e, s->value); goes_on && (last - *count) * s->number >= 0;
             *count += s->number)
            goes_on = run_block(e, s->body);
    } else if (s->kind == WHILE) {
        while (goes_on && value_of(e, s->value))
            goes_on = run_block(e, s->body);
    } else {
        do
            goes_on = run_block(e, s->body);
        while (goes_on && !value_of(e, s->value));
    }
    return goes_on;
}

/* False at a RETURN. */
static bool run_block(Evaluator *e, const Step *block)
{
    for (const Step *s = block; s; s = s->next) {
        e->is_excessive |= ++e->steps > MOST_STEPS;
        if (s->kind == RETURN || e->is_excessive)
            return false;
        if (s->kind == SET)
            *place_of(e, s->target) = value_of(e, s->value);
        else if (s->kind == REPORT)
            buffer_printf(&e->reports, "%d ", value_of(e, s->value));
        else if (s->kind == CALL)
            run_block(e, e->program->subroutines[s->number]);
        else if (s->kind == IF ? !run_block(e, value_of(e, s->value) ? s->body : s->other)
                               : !run_loop(e, s))
            return false;
    }
    return true;
}

/* Printing and running it */

static const char *as_it_is(Arena *arena, const char *text)
{
    (void)arena;
    return text;
}

static const char *take_report(void *reports, HostCall *call)
{
    for (int i = 0; i < call->count; i++)
        buffer_printf(reports, "%d ", (int16_t)call->arguments[i]);
    return NULL;
}

/* Returns the listing if it does not report what is expected, with what went wrong. */
static const char *fault_in(Arena *arena, const char *text, ListingStyle style,
                            const char *expected)
{
    Diagnostics diag = {.arena = arena};
    Tree *tree = tree_new(&diag, false, as_it_is);
    ListingBuilder *builder = listing_new(&diag);
    template_read_source(tree, values_new(arena), source_new(arena, "in", bytes_of_string(text)));
    if (!diag.errors)
        tree_print(tree, style, builder);
    const Listing *listing = diag.errors ? NULL : listing_finish(builder);
    if (!listing)
        return diag_format(&diag, false);
    Buffer reports = {.arena = arena};
    Host *host =
        host_new(arena, listing->program, (HostOptions){.call = take_report, .user = &reports});
    HostState state = host_run(host, (HostLimit){.statements = 20 * (uint64_t)MOST_STEPS});
    if (state == HOST_ENDED && !host_stack_used(host) && !strcmp(buffer_string(&reports), expected))
        return NULL;
    return arena_printf(arena, "%.*s%s\nexpected %s\nreported %s\n", (int)listing->text.size,
                        listing->text.data, state == HOST_FAILED ? host_fault(host)->message : "",
                        expected, buffer_string(&reports));
}

static bool both_styles_report(Arena *arena, const char *text, const char *expected)
{
    for (ListingStyle style = 0; style < STYLE_COUNT; style++) {
        const char *fault = fault_in(arena, text, style, expected);
        if (fault) {
            (void)fprintf(stderr, "%s\n%s", text, fault);
            return false;
        }
    }
    return true;
}

static uint64_t setting(const char *name, uint64_t usual)
{
    const char *text = getenv(name);
    return text ? strtoull(text, NULL, 10) : usual;
}

static void random_programs_keep_their_meaning(void **state)
{
    (void)state;
    uint64_t first = setting("PROGRAMS_SEED", 1), count = setting("PROGRAMS_COUNT", 400), run = 0;
    for (uint64_t seed = first; seed < first + count; seed++) {
        Inventor v = {arena_new(), .random = {seed}};
        Program program = any_program(&v);
        Evaluator e = {&program, .reports.arena = v.arena};
        run_block(&e, program.subroutines[0]);
        bool agree = e.is_excessive ||
                     both_styles_report(v.arena, written(&v, &program), buffer_string(&e.reports));
        run += !e.is_excessive;
        arena_free(v.arena);
        if (!agree)
            fail_msg("PROGRAMS_SEED=%llu", (unsigned long long)seed);
    }
    assert_true(run >= count * 9 / 10);
}

#define LONG "+zero+zero+zero+zero+zero+zero+zero+zero+zero+zero+zero+zero+zero+zero+zero"

static void cases_worked_by_hand_keep_their_meaning(void **state)
{
    static const char *const cases[][2] = {
        /* A long sum is not cut where its start would change its end, or be rounded. */
        {"a=5:a=1" LONG "+a:CALL &9000,a", "6 "},
        {"a=5:DEF FNf(p)=a+p:a=1" LONG "+FNf(1):CALL &9000,a", "7 "},
        {"t(t(0))=1" LONG "+2:CALL &9000,t(0),t(1)", "3 0 "},
        {"b=1:a=b/2" LONG "+b/2:CALL &9000,a", "1 "},
        {"r!=1:r!=r!/2:a=r!" LONG "+r!:CALL &9000,a", "1 "},
        /* A function's variables last as long as it does. */
        {"p=3:DEF FNf(q)=p+q:i=9:CALL &9000,i:CALL &9000,FNf(1)", "9 4 "},
        /* READ sets its variables in turn. */
        {"READ p,t(p),q:CALL &9000,t(2),q\nDATA 2,7,8", "7 8 "},
        {"IF zero=0 THEN\nREAD p\nELSE\nDATA 4\nEND IF\nCALL &9000,p", "4 "},
        /* Each ELSE stays with its own IF. */
        {"IF zero=1 THEN\nIF a=1 THEN CALL &9000,1\nELSE\nCALL &9000,2\nEND IF", "2 "},
        {"IF zero=0 THEN\nIF a=1 THEN CALL &9000,1\nCALL &9000,2\nEND IF", "2 "},
        /* A condition may be any number, and a loop may have to wait for nothing. */
        {"a=2:IF NOT a THEN CALL &9000,1 ELSE CALL &9000,2", "2 "},
        {"a=2:b=1:IF a<>0 AND b<>0 THEN CALL &9000,1", "1 "},
        {"FOR i=1 TO 3:NEXT:CALL &9000,i", "4 "},
        {"REPEAT\na=a+1:IF a=3 THEN CALL &9000,a:END\nFOREVER", "3 "},
    };
    Arena *arena = fixture_arena(state);
    int wrong = 0;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *text = arena_printf(
            arena,
            "VAR a ' a | un\nVAR b ' a | un\nVAR r! ' a | un\nVAR zero ' a | un\nVAR t() ' a | un\n"
            "VAR FNf ' a | un\nTEMP p ' a | un\nTEMP q ' a | un\nTEMP i ' a | un\n"
            "SECTION main 10\nLINES main 10 ENTRY\nDEFINT A-Z\n%s\nEND\nEND LINES\n",
            cases[i][0]);
        wrong += !both_styles_report(arena, text, cases[i][1]);
    }
    assert_int_equal(wrong, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(random_programs_keep_their_meaning),
        TEST(cases_worked_by_hand_keep_their_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
