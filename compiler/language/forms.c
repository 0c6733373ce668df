/* Right forms of each sentence, shown after a wrong one that starts with the same word. Those of
 * the rules come from their families, in compiler/rules/sentences. */
#include "compiler/language/reader.h"

#include <string.h>
#include <strings.h>

enum { FORMS_SHOWN = 2 };

static const char *const file_forms[] = {
    "game \"Le Jeu du Roy\" as ROY",
    "board 7 by 6",
    "board 7 wide, 6 high",
    "board 11 by 11 hexagonal",
    "board hexagon of side 5",
    "lines a1-d1-g1, a1 to e5, every rank",
    "sides white, black",
    "one player",
    "piece soldier: white w, black b",
    "piece disc",
    "piece arrow: neutral x",
    "piece seed: in heaps",
    "region throne: e5",
    "region camp: a1 to c3, ranks 8 to 9",
    "squares c3, e5 are missing",
    "square c3 is missing",
    "setup \"Normal\" { ...a picture, a row on each line... }",
    "example \"a take\" { ...a picture, then: white plays d1-d3 and takes c3 }",
    "opponent \"Caesar\" { enemy soldier is worth 9, own soldier is worth 1 }",
    "level \"beginner\": looks 2 moves ahead, thinks 1 second, errs by 20",
    "variant of \"roy.game\"",
    "without sacrifice",
    "speak French",
    "credit \"After an old Welsh game\"",
    "call white \"Les blancs\"",
    "say thinking: \"Let me see...\"",
    "comment \"Well played\" after a win",
    "comment \"Costly\" after a win with at least 6 losses",
    "colour board: sky blue",
    "colour selection: bright yellow on blue",
    "ink y: bright yellow",
    "picture white king { ...16 rows of 16 pixels... }",
    "picture disc: ring",
    "show squares chequered",
    "show squares 24 pixels wide",
    "show captures",
    "hand rests between moves",
    "run BASIC after each move { ...lines without numbers... }",
    "run Z80 at the start { ...instructions... }",
    "define Z80 { ...routines for your BASIC to call... }",
    "keep silent",
    "leave out the joystick, sounds and levels",
    "leave out every frill",
    "computer plays black",
    "variable CT holds the row length",
    "article by \"The editors\"",
    "article adds \"The game is a thousand years old.\" to introduction",
    "article says \"Can you stop the king?\" for standfirst",
    "article in French calls rook \"une tour\"",
    NULL};
static const char *const side_forms[] = {"white wins when king is taken",
                                         "black loses after 60 moves", "white has 20 goats", NULL};
static const char *const example_forms[] = {"white soldiers on b3, d1",
                                            "white plays d1-d3 and takes c3 and wins",
                                            "white cannot play c2-c6", NULL};
static const char *const opponent_forms[] = {
    "enemy soldier is worth 9", "disc on corner is worth 20", "freedom of king is worth 2", NULL};

/* With or without a final s. */
static bool word_is(const char *word, const char *other, size_t length)
{
    return strncasecmp(word, other, length) == 0 &&
           (!word[length] || strcasecmp(word + length, "s") == 0);
}

/* How many of the form's words the sentence has. */
static int likeness(const Sentence *sentence, const char *form)
{
    int shared = 0;
    for (const char *at = form; *at; at += strspn(at, " ,:")) {
        size_t length = strcspn(at, " ,:");
        bool found = false;
        EACH (token, *sentence)
            found |= token->type != TOKEN_STRING && word_is(token->text, at, length);
        shared += found;
        at += length;
    }
    return shared;
}

static bool opens_alike(const Sentence *sentence, const char *form)
{
    return sentence->items->type == TOKEN_WORD &&
           word_is(sentence->items->text, form, strcspn(form, " "));
}

static const char *const *with_rule_forms(const Reader *reader)
{
    Forms all = {0};
    EACH (form, reader->rule_forms)
        PUSH(reader->arena, all, *form);
    for (size_t i = 0; i < COUNT_OF(file_forms); i++)
        PUSH(reader->arena, all, file_forms[i]);
    return all.items;
}

void reader_suggest_forms(Reader *reader, const Sentence *sentence, Context context)
{
    const char *const *any_forms = with_rule_forms(reader);
    const char *const *forms = context == CONTEXT_EXAMPLE    ? example_forms
                               : context == CONTEXT_OPPONENT ? opponent_forms
                                                             : any_forms;
    for (int side = FIRST; side <= SECOND && context == CONTEXT_FILE; side++)
        if (reader->game->sides[side].text &&
            token_is(sentence->items, reader->game->sides[side].text))
            forms = side_forms;
    bool opens_rightly = forms != any_forms;
    for (const char *const *form = forms; *form; form++)
        opens_rightly |= opens_alike(sentence, *form);
    const char *shown = NULL;
    for (int n = 0; n < (opens_rightly ? FORMS_SHOWN : 1); n++) {
        const char *best = NULL;
        int most = opens_rightly ? -1 : 0;
        for (const char *const *form = forms; *form; form++) {
            int shared = likeness(sentence, *form);
            if (*form != shown && shared > most &&
                (forms != any_forms || !opens_rightly || opens_alike(sentence, *form))) {
                best = *form;
                most = shared;
            }
        }
        if (!best)
            return;
        diag_note(reader->diag, NOWHERE, "%s: %s", n ? "or" : "for example", best);
        shown = best;
    }
}
