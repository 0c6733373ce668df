/* Parses sentences, one at a time, into a Description.
 *
 * No word is reserved. Before each token the parser is asked what it could accept, and the token
 * becomes the first that fits of: a name of the author's, a keyword, a new name. So a keyword added
 * to the language never breaks a game that uses the word as a name. A sentence that cannot be
 * parsed so is tried once more, with the last such name as the keyword. */
#ifndef LANGUAGE_READER_H
#define LANGUAGE_READER_H

#include "compiler/language/description.h"
#include "compiler/language/tokens.h"

typedef struct {
    Arena *arena;
    Diagnostics *diag;
    Description *game;
    Forms rule_forms;
    size_t words; /* read so far; a row of a picture counts as one */
} Reader;

/* Where a sentence stands. Each kind of block has sentences of its own. */
typedef enum { CONTEXT_FILE, CONTEXT_EXAMPLE, CONTEXT_OPPONENT } Context;

void reader_parse(Reader *reader, const Sentence *sentence, Context context);
void reader_parse_stretch(Reader *reader, Origin stretch, Context context);
/* False after too many errors, or too many words. */
bool reader_goes_on(const Reader *reader);

/* Notes that show the right form of a sentence that could not be parsed. */
void reader_suggest_forms(Reader *reader, const Sentence *sentence, Context context);

/* Reports a number outside its range; returns the nearest that is inside. */
int reader_range(Reader *reader, int number, int least, int most, const char *what, Origin origin);

/* For what a sentence says only once. */
void reader_refuse_repeat(Reader *reader, bool repeated, Origin origin);

/* For what a description says only once. `earlier` is where it was last said, if anywhere: a
 * variant may say it again, the same file may not. Returns whether to go ahead. */
bool reader_once(Reader *reader, Origin earlier, Origin now, const char *what);

/* For a sentence that is either there or not. */
void set_flag(Reader *reader, Flag *flag, Origin origin);

/* Whether a word is this name, or its plural, in any case. */
bool word_names(const char *word, const char *name);

/* A picture's rows, without blank lines or the blanks round each row. */
typedef LIST(Origin) Rows;
Rows reader_rows(Reader *reader, Origin block);

#endif
