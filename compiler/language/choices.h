/* The kinds of token that could come next in a sentence, and what to say when none does. */
#ifndef LANGUAGE_CHOICES_H
#define LANGUAGE_CHOICES_H

#include "compiler/language/reader.h"

enum { MAX_CHOICES = 400 };

typedef struct {
    int kinds[MAX_CHOICES];
    int count;
} Choices;

bool choices_have(const Choices *choices, int kind);
/* The keyword or sign that a kind of token stands for, or NULL. */
const char *choice_keyword(int kind);
/* The author's names of one kind of token, by number; NULL after the last. */
const char *choice_name(const Description *game, int kind, size_t index);

void report_misfit(Reader *reader, const Choices *choices, const Token *token, bool opens_sentence);
/* misfits.c. Returns false, and says nothing, unless the sentence is of that sort. */
bool report_unsayable(Reader *reader, const Sentence *sentence, const Token *misfit);
void report_short_sentence(Reader *reader, const Choices *choices, Origin end);

#endif
