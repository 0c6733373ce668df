/* A jump to a jump goes straight there, a jump to the next line goes, and so does what nothing
 * reaches. In the compact style, a GOSUB before a RETURN becomes a GOTO. */
#include "listings/tree/passes.h"

#include <string.h>

typedef struct {
    const Printer *printer;
    Block flat; /* a statement that has been taken out is NULL until the round ends */
    const char *next_part;
    Dictionary labels; /* to their places in `flat` */
    Dictionary targets;
    bool changed;
} Straightener;

static bool is_marker(const Statement *statement)
{
    return !statement || statement->kind == STATEMENT_LABEL || statement->kind == STATEMENT_AT;
}

static bool is_jump(const Statement *statement)
{
    return statement && (statement->kind == STATEMENT_GOTO || statement->kind == STATEMENT_RETURN);
}

/* The first statement from there on that does something; NULL at the end of the part. */
static const Statement *first_from(const Straightener *s, size_t index)
{
    while (index < s->flat.count && is_marker(s->flat.items[index]))
        index++;
    return index < s->flat.count ? s->flat.items[index] : NULL;
}

/* Where a jump leads, if it is to a label of this part; otherwise the statement itself. */
static const Statement *followed(const Straightener *s, const Statement *statement)
{
    Statement *const *label = statement && statement->kind == STATEMENT_GOTO
                                  ? dictionary_get(&s->labels, statement->text)
                                  : NULL;
    return label ? first_from(s, (size_t)(label - s->flat.items)) : statement;
}

static bool come_to_the_same(const Straightener *s, const Statement *one, const Statement *other)
{
    one = followed(s, one);
    other = followed(s, other);
    if (!other && is_jump(one) && one->text && s->next_part)
        return strcmp(one->text, s->next_part) == 0;
    return one == other || (is_jump(one) && is_jump(other) && one->kind == other->kind &&
                            (one->kind == STATEMENT_RETURN || strcmp(one->text, other->text) == 0));
}

static void become(Straightener *s, Statement *statement, StatementKind kind, const char *text)
{
    statement->kind = kind;
    statement->text = text;
    s->changed = true;
}

static bool straighten_branch(Straightener *s, Block *branch, const Statement *after);

/* Returns whether the statement is still needed, when `after` is what follows it. */
static bool straighten(Straightener *s, Statement *statement, const Statement *after)
{
    const Statement *target = followed(s, statement), *sequel = followed(s, after);
    if (statement->kind == STATEMENT_GOSUB && s->printer->style == STYLE_COMPACT && sequel &&
        sequel->kind == STATEMENT_RETURN)
        become(s, statement, STATEMENT_GOTO, statement->text);
    else if (is_jump(target) && target != statement)
        become(s, statement, target->kind, target->text);
    if (statement->kind != STATEMENT_IF)
        return !is_jump(statement) || !come_to_the_same(s, statement, after);
    straighten_branch(s, &statement->other, after);
    if (straighten_branch(s, &statement->body, after) || !statement->other.count)
        return statement->body.count;
    statement->items.items[0] = expression_opposite(s->printer->arena, statement->items.items[0]);
    statement->body = statement->other;
    statement->other = (Block){0};
    return true;
}

/* Returns whether anything is left of it. */
static bool straighten_branch(Straightener *s, Block *branch, const Statement *after)
{
    while (branch->count && !straighten(s, branch->items[branch->count - 1], after)) {
        branch->count--;
        s->changed = true;
    }
    Statement **last = branch->count > 1 ? &branch->items[branch->count - 1] : NULL;
    if (last && last[0]->kind == STATEMENT_RETURN && straighten(s, last[-1], last[0]) &&
        is_jump(last[-1]))
        branch->count--;
    return branch->count;
}

static void take_out(Straightener *s, size_t index)
{
    size_t next = index + 1;
    while (next < s->flat.count && is_marker(s->flat.items[next]))
        next++;
    if (next < s->flat.count && !is_marker(s->flat.items[index]) && s->flat.items[next]->joined)
        statement_inherit(s->flat.items[next], s->flat.items[index]);
    s->flat.items[index] = NULL;
    s->changed = true;
}

/* `IF a THEN 30`, `GOTO 90`, `30 ...` is `IF NOT a THEN 90`. */
static void jump_once(Straightener *s, size_t index)
{
    Statement *test = s->flat.items[index], *next = s->flat.items[index + 1];
    if (test->kind != STATEMENT_IF || test->other.count || test->body.count != 1 ||
        test->body.items[0]->kind != STATEMENT_GOTO || !is_jump(next) ||
        !come_to_the_same(s, test->body.items[0], first_from(s, index + 2)))
        return;
    test->items.items[0] = expression_opposite(s->printer->arena, test->items.items[0]);
    test->body.items[0] = next;
    take_out(s, index + 1);
}

/* BASIC pairs FOR with NEXT by reading the text, so both stay even where they cannot be reached. */
static bool counts_unreached(const Statement *statement)
{
    return statement->kind == STATEMENT_FOR || statement->kind == STATEMENT_WHILE ||
           statement_is_command(statement, "NEXT") || statement_is_command(statement, "WEND") ||
           statement_is_command(statement, "DATA");
}

static void note_target(void *context, Statement *statement)
{
    if (statement->kind == STATEMENT_GOTO)
        dictionary_set(&((Straightener *)context)->targets, statement->text, statement);
}

static void straighten_once(Straightener *s)
{
    s->labels = s->targets = (Dictionary){.arena = s->printer->arena};
    block_visit(s->flat, note_target, s);
    EACH (statement, s->flat)
        if ((*statement)->kind == STATEMENT_LABEL)
            dictionary_set(&s->labels, (*statement)->text, statement);
    bool reached = true;
    for (size_t i = 0; i < s->flat.count; i++) {
        Statement *statement = s->flat.items[i];
        if (statement && statement->kind == STATEMENT_LABEL) {
            bool wanted = statement->is_landmark || dictionary_get(&s->targets, statement->text);
            reached |= wanted;
            if (!wanted)
                take_out(s, i);
        } else if (is_marker(statement)) {
            continue;
        } else if (reached ? !straighten(s, statement, first_from(s, i + 1))
                           : !counts_unreached(statement)) {
            take_out(s, i);
        } else {
            reached = !is_jump(statement);
            if (i + 1 < s->flat.count)
                jump_once(s, i);
        }
    }
}

Block jumps_straighten(const Printer *printer, Block flat, const char *next)
{
    Straightener s = {printer, flat, .next_part = printer->style == STYLE_COMPACT ? next : NULL};
    do {
        s.changed = false;
        straighten_once(&s);
        size_t kept = 0;
        EACH (statement, s.flat)
            if (*statement)
                s.flat.items[kept++] = *statement;
        s.flat.count = kept;
    } while (s.changed);
    return s.flat;
}
