/* Loads a program, reads each of its lines, and then finds where its jumps and loops lead. */
#include "listings/basic/host/parser.h"
#include "listings/basic/line.h"

#include <string.h>

enum { LONGEST_LINE = 1024 }; /* far more than a CPC stores; it bounds the depth of expressions */

static void learn_words(LineParser *parser)
{
    const Builtins *tables[] = {&number_builtins,  &string_builtins, &machine_builtins,
                                &drawing_builtins, &key_builtins,    &sound_builtins};
    Arena *arena = parser->host->arena;
    for (size_t byte = 0; byte < COUNT_OF(parser->keywords); byte++)
        parser->keywords[byte] = basic_keyword_of_byte((uint8_t)byte, BASIC_1_0);
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        EACH (builtin, *tables[i]) {
            const char *words = builtin->keyword;
            if (builtin->second_keyword)
                words = arena_printf(arena, "%s %s", words, builtin->second_keyword);
            dictionary_set(&parser->builtins, words, builtin);
        }
}

static void parse_line(LineParser *parser, unsigned address, unsigned size)
{
    Host *host = parser->host;
    parser->line = machine_word(host, address + 2);
    PUSH(host->arena, host->lines, (LineStart){parser->line, (int)host->statements.count});
    parser_read_lexemes(parser, address + BASIC_LINE_HEADER, address + size - 1);
    while (parser->at->kind != LEXEME_END)
        if (!parser_accept(parser, ":"))
            parse_statement(parser);
    EACH (place, parser->open_ifs)
        host->statements.items[*place].target = (int)host->statements.count;
    EACH (place, parser->elses)
        host->statements.items[*place].target = (int)host->statements.count;
    parser->open_ifs.count = parser->elses.count = 0;
    parser->tokens_before += (unsigned)parser->lexemes.count;
}

void machine_walk_program(Host *host)
{
    host->now +=
        PACE_WALKED_TOKEN * (uint64_t)host->statements.items[host->statements.count - 1].token;
}

int machine_find_line(const Host *host, unsigned number)
{
    size_t low = 0, high = host->lines.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (host->lines.items[middle].number == number)
            return host->lines.items[middle].statement;
        if (host->lines.items[middle].number < number)
            low = middle + 1;
        else
            high = middle;
    }
    return NOWHERE_TO_GO;
}

static void match_loops(Host *host, StatementRun *opens, StatementRun *closes)
{
    LIST(Statement *) open = {0};
    EACH (statement, host->statements) {
        if (statement->run == opens)
            PUSH(host->arena, open, statement);
        else if (statement->run == closes && open.count)
            open.items[--open.count]->target = (int)(statement - host->statements.items);
    }
}

static void link_statements(Host *host)
{
    match_loops(host, run_for, run_next);
    match_loops(host, run_while, run_wend);
    EACH (statement, host->statements) {
        if (statement->lines.count)
            statement->target = machine_find_line(host, statement->lines.items[0]);
        else if (statement->target != NOWHERE_TO_GO)
            statement->skipped =
                host->statements.items[statement->target].token - statement[1].token;
    }
}

/* A program that is too large or damaged is one statement, which says so. */
static void refuse(Host *host, BasicError error, const char *lack)
{
    host->statements.count = host->lines.count = 0;
    PUSH(host->arena, host->statements,
         (Statement){run_fault, .target = NOWHERE_TO_GO, .number = error, .text = lack});
}

void machine_read_program(Host *host, Bytes program)
{
    LineParser parser = {.host = host, .builtins = {.arena = host->arena}};
    learn_words(&parser);
    if (program.size > host->himem - BASIC_START) {
        refuse(host, MEMORY_FULL, NULL);
        program.size = 0;
    }
    if (program.size)
        memcpy(host->memory + BASIC_START, program.data, program.size);
    unsigned address = BASIC_START, end = BASIC_START + (unsigned)program.size;
    for (unsigned size; address + 2 <= end && (size = machine_word(host, address));
         address += size) {
        if (size <= BASIC_LINE_HEADER || size > LONGEST_LINE || address + size > end) {
            refuse(host, LACKING, "The program is damaged");
            host->statements.items[0].line = parser.line;
            break;
        }
        parse_line(&parser, address, size);
    }
    host->variables = address + 2;
    PUSH(
        host->arena, host->statements,
        (Statement){run_last, parser.line, .target = NOWHERE_TO_GO, .token = parser.tokens_before});
    link_statements(host);
}
