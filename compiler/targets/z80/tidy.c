/* The peephole pass. Translating blocks one by one leaves jumps to jumps, jumps over a single call,
 * loads of what is already loaded, and labels that nothing uses; a person would not write those. */
#include "compiler/targets/z80/code.h"

#include <string.h>

static Line *end_of(const Code *code)
{
    return code->lines.items + code->lines.count;
}

/* It has been removed, or is a comment. */
static bool is_inert(const Line *line)
{
    return line->kind == LINE_NONE || line->kind == LINE_TEXT;
}

/* The first line from `line` on that is a label or an instruction; with `past_labels`, the latter.
 */
static Line *first_from(const Code *code, Line *line, bool past_labels)
{
    while (line < end_of(code) && (is_inert(line) || (past_labels && line->kind == LINE_LABEL)))
        line++;
    return line < end_of(code) ? line : NULL;
}

static Line *destination(const Code *code, const char *label)
{
    EACH (line, code->lines)
        if (line->kind == LINE_LABEL && line->text == label)
            return first_from(code, line, true);
    return NULL;
}

static bool is_used(const Code *code, const char *label)
{
    EACH (line, code->lines)
        if (line->kind == LINE_INSTRUCTION
                ? strncmp(line->text, "ld hl,.", 7) == 0 && strcmp(line->text + 6, label) == 0
                : line_is_branch(line) && line->text == label)
            return true;
    return label[0] != '.';
}

static bool is_instruction(const Line *line, const char *text)
{
    return line && line->kind == LINE_INSTRUCTION && strcmp(line->text, text) == 0;
}

static bool tidy_jump(const Code *code, Line *jump)
{
    Line *target = destination(code, jump->text), *next = first_from(code, jump + 1, false);
    if (!target)
        return false;
    if (target == first_from(code, jump + 1, true)) {
        jump->kind = LINE_NONE;
    } else if (jump->cc != ALWAYS && line_is_branch(next) && next->cc == ALWAYS &&
               target == first_from(code, next + 1, true)) {
        next->cc = jump->cc ^ 1;
        jump->kind = LINE_NONE;
    } else if (target->cc == ALWAYS && target != jump &&
               (target->kind == LINE_JUMP || target->kind == LINE_RETURN)) {
        jump->kind = target->kind;
        jump->text = target->text;
    } else {
        return false;
    }
    return true;
}

static bool starts_with(const Line *line, const char *text)
{
    return line->kind == LINE_INSTRUCTION && strncmp(line->text, text, strlen(text)) == 0;
}

/* Whether the line leaves A, HL and memory as they are, for the line that follows it. */
static bool only_tests(const Line *line)
{
    return is_inert(line) || line->kind == LINE_JUMP || line->kind == LINE_RETURN ||
           starts_with(line, "cp ") || starts_with(line, "bit ") || is_instruction(line, "or a");
}

/* Removes a load of what A still holds. */
static bool tidy_load(const Code *code, Line *load)
{
    Line *again = load + 1;
    while (again < end_of(code) && only_tests(again))
        again++;
    if (again == end_of(code) || !is_instruction(again, load->text))
        return false;
    again->kind = LINE_NONE;
    return true;
}

/* Whether a subroutine only ever comes back by RET, and does not count its way up the stack. */
static bool returns_plainly(const Code *code, const char *label)
{
    EACH (line, code->lines)
        if (label[0] == '.' && is_instruction(line, "pop af"))
            return false;
    return true;
}

static bool tidy_line(const Code *code, Line *line)
{
    Line *next = first_from(code, line + 1, false);
    bool leaves = (line->kind == LINE_JUMP || line->kind == LINE_RETURN) && line->cc == ALWAYS;
    if (line->kind == LINE_LABEL && !is_used(code, line->text)) {
        line->kind = LINE_NONE;
    } else if (leaves && next && next->kind != LINE_LABEL) {
        next->kind = LINE_NONE;
    } else if (is_instruction(line, "exx") && is_instruction(next, "exx")) {
        line->kind = next->kind = LINE_NONE;
    } else if (line->kind == LINE_CALL && line->cc == ALWAYS && next && next->kind == LINE_RETURN &&
               next->cc == ALWAYS && returns_plainly(code, line->text)) {
        line->kind = LINE_JUMP;
    } else if (starts_with(line, "ld a,")) {
        return tidy_load(code, line);
    } else {
        return line->kind == LINE_JUMP && tidy_jump(code, line);
    }
    return true;
}

void code_tidy(Code *code)
{
    for (bool changed = true; changed;) {
        changed = false;
        EACH (line, code->lines)
            if (!is_inert(line))
                changed |= tidy_line(code, line);
    }
}
