/* The boards, pieces and pictures of wide games. */
#include "tests/helpers/inventor.h"

static const char *const neutral_names[] = {"ball", "wall", "rock"};
static const char neutral_letters[] = "oxz";

static bool is_square(const Inventor *v, int file, int rank)
{
    return file >= 0 && file < v->width && rank >= 0 && rank < v->height &&
           !v->missing[rank][file] && !v->beyond[rank][file];
}

static void declare_sides(Inventor *v)
{
    write_line(v, v->solo ? "one player" : "sides white, black");
    if (v->solo) {
        v->phrases['S'] = "player";
        v->phrases['O'] = "";
        v->phrases['p'] = v->phrases['P'] = "[pieces|%K]";
    }
}

static void declare_gaps(Inventor *v)
{
    for (int n = chance(v, 20) && v->width > 2 ? between(v, 1, 2) : 0; n; n--) {
        int file = between(v, 0, v->width - 1), rank = between(v, 0, v->height - 1);
        if (!is_square(v, file, rank))
            continue;
        buffer_printf(&v->text, "square %c%d is missing\n", 'a' + file, rank + 1);
        v->missing[rank][file] = true;
    }
}

void declare_plain_board(Inventor *v, int width, int height)
{
    v->width = width;
    v->height = height;
    buffer_printf(&v->text, "board %d by %d\n", width, height);
    declare_sides(v);
    declare_gaps(v);
    v->phrases['A'] = "[%a|%a|%a|%a|up or east|south or west|north or down or sideways|east or "
                      "forward|south, west or southwest|north-east or southeast or northwest]";
}

static void declare_hexagons(Inventor *v)
{
    int outline = between(v, 0, 2), side = outline == 1 ? (v->width + 2) / 2 : v->width;
    if (outline)
        v->width = v->height = outline == 1 ? 2 * side - 1 : side;
    if (outline)
        buffer_printf(&v->text, "board %s of side %d\n", outline == 1 ? "hexagon" : "triangle",
                      side);
    else
        buffer_printf(&v->text, "board %d by %d hexagonal\n", v->width, v->height);
    for (int rank = 0; rank < v->height && outline; rank++)
        for (int file = 0; file < v->width; file++)
            v->beyond[rank][file] = outline == 1
                                        ? file + rank < side - 1 || file + rank > 3 * side - 3
                                        : file + rank >= side;
    declare_sides(v);
    declare_gaps(v);
    v->phrases['a'] = "[in all directions|in all directions|%o|%d|forward or sideways]";
    v->phrases['o'] = "[forward|vertically|vertically|backward]";
    v->phrases['d'] = "[sideways|sideways|left]";
    v->phrases['s'] = "[|||| in all directions| horizontally| vertically]";
    v->phrases['A'] = "[%a|%a|%a|%a|up or east|south or west]";
}

/* It never goes along a rank, so the ranks can be lines too. It may end where it starts. */
static void write_winding_line(Inventor *v)
{
    bool met[LARGEST][LARGEST] = {{0}};
    int first_file = between(v, 0, v->width - 1), first_rank = between(v, 0, v->height - 1);
    int file = first_file, rank = first_rank, length = 1;
    Buffer line = {.arena = v->text.arena};
    met[rank][file] = true;
    for (int tries = between(v, 3, 16); tries && is_square(v, file, rank); tries--) {
        int across = file + between(v, -2, 2), up = rank + (chance(v, 50) ? 1 : -1);
        if (!is_square(v, across, up) || met[up][across])
            continue;
        file = across;
        rank = up;
        met[rank][file] = true;
        buffer_printf(&line, "-%c%d", 'a' + file, rank + 1);
        length++;
    }
    if (length > 2 && rank != first_rank && chance(v, 25))
        buffer_printf(&line, "-%c%d", 'a' + first_file, first_rank + 1);
    if (length > 1)
        buffer_printf(&v->text, "lines %c%d%s\n", 'a' + first_file, first_rank + 1,
                      buffer_string(&line));
}

static void declare_lines(Inventor *v)
{
    int shorter = v->width < v->height ? v->width : v->height;
    declare_plain_board(v, v->width, v->height);
    if (chance(v, 40)) {
        write_line(v, "lines every rank");
        for (int n = between(v, 2, 4); n; n--)
            write_winding_line(v);
        v->phrases['a'] = "[along lines|along lines|along lines|in all directions|%o or %d]";
        return;
    }
    write_line(v, "lines every rank, every file");
    if (!maybe(v, 30, "lines every diagonal") && chance(v, 70))
        buffer_printf(&v->text, "lines a1 to %c%d\nlines a%d to %c1\n", 'a' + shorter - 1, shorter,
                      shorter, 'a' + shorter - 1);
    v->phrases['a'] = "[along lines|along lines|%o|%o or %d|in all directions]";
}

void declare_any_board(Inventor *v, int least, int largest)
{
    int roll = between(v, 0, 3);
    least = chance(v, 10) ? 1 : least;
    largest = chance(v, 4) ? LARGEST : largest;
    v->width = between(v, least, largest);
    v->height = between(v, least, largest);
    v->layout =
        roll > LAYOUT_LINES || v->width < 2 || v->height < 2 ? LAYOUT_SQUARES : (BoardLayout)roll;
    v->phrases['r'] =
        "[%q|%q to %q|rank %y|own ranks %y to %y|first rank|last rank|file %x|%n|%n|line a1 to b2]";
    if (v->layout == LAYOUT_HEXAGONS)
        declare_hexagons(v);
    else if (v->layout == LAYOUT_LINES)
        declare_lines(v);
    else
        declare_plain_board(v, v->width, v->height);
}

void declare_pieces(Inventor *v)
{
    static const char *const any_neutral[] = {"%K", "ball", "[ball|wall]", "[ball|wall|rock]"};
    for (int kind = 0; kind < v->kinds; kind++) {
        buffer_printf(&v->text, "piece %s:", kind_names[kind]);
        for (int side = 0; side < (v->solo ? 1 : 2); side++)
            if (v->sides[kind] >> side & 1)
                buffer_printf(&v->text, "%s %s %c", side && v->sides[kind] == BOTH ? "," : "",
                              v->solo ? "" : side_names[side], kind_letters[side][kind]);
        buffer_byte(&v->text, '\n');
    }
    for (int kind = 0; kind < v->neutrals && kind < (int)COUNT_OF(neutral_names); kind++)
        buffer_printf(&v->text, "piece %s: neutral %c\n", neutral_names[kind],
                      neutral_letters[kind]);
    v->phrases['N'] = any_neutral[v->neutrals];
    if (!v->neutrals)
        return;
    v->phrases['p'] = "[%P|%P|%P|%P|%N|any piece|%K or %N]";
    v->phrases['e'] = "[%O%K|%Opieces|%O%K|%N|%N|any piece|%K or %N]";
    v->phrases['t'] =
        "[||||| onto enemy| onto empty or enemy| onto empty or enemy %K| onto empty or "
        "enemy %K or %N]";
}

static void put_anywhere(Inventor *v, Sketch *sketch, int letter)
{
    int file = between(v, 0, v->width - 1), rank = between(v, 0, v->height - 1);
    sketch->at[rank][file] = is_square(v, file, rank) ? letter : 0;
}

Sketch sketch_pieces(Inventor *v, int density)
{
    Sketch sketch = {.has_numbers = false};
    int common = chance(v, 60) ? 1 : v->kinds, men[2] = {0};
    bool apart = chance(v, 30);
    for (int rank = 0; rank < v->height; rank++) {
        for (int file = 0; file < v->width; file++) {
            int side = v->solo ? 0 : apart ? 2 * rank >= v->height : between(v, 0, 1);
            int kind = between(v, 0, common - 1);
            if (!chance(v, density) || !is_square(v, file, rank) || !(v->sides[kind] >> side & 1))
                continue;
            sketch.at[rank][file] = v->neutrals && chance(v, 10) ? 'o' : kind_letters[side][kind];
            men[side] += !kind;
        }
    }
    for (int kind = 0; kind < v->neutrals && density; kind++)
        put_anywhere(v, &sketch, neutral_letters[kind]);
    for (int kind = 0; kind < v->kinds && density; kind++)
        for (int side = 0; side < (v->solo ? 1 : 2); side++)
            if (v->sides[kind] >> side & 1)
                put_anywhere(v, &sketch, kind_letters[side][kind]);
    v->most_men = (men[0] > men[1] ? men[0] : men[1]) + (density > 0);
    return sketch;
}

Sketch sketch_numbers(Inventor *v, int density, int most, int total)
{
    Sketch sketch = {.has_numbers = true};
    for (int rank = 0; rank < v->height; rank++) {
        for (int file = 0; file < v->width; file++) {
            int number = between(v, 1, most);
            if (!chance(v, density) || !is_square(v, file, rank) || number > total)
                continue;
            sketch.at[rank][file] = number;
            total -= number;
        }
    }
    return sketch;
}

void stir_sketch(Inventor *v, Sketch *sketch, int times)
{
    for (int tries = 0; times && tries < 100; tries++) {
        int file = between(v, 0, v->width - 1), rank = between(v, 0, v->height - 1);
        int across = between(v, 0, 1), next_file = file + across, next_rank = rank + !across;
        if (!is_square(v, file, rank) || !is_square(v, next_file, next_rank) ||
            !sketch->at[rank][file] == !sketch->at[next_rank][next_file])
            continue;
        int moved = sketch->at[rank][file];
        sketch->at[rank][file] = sketch->at[next_rank][next_file];
        sketch->at[next_rank][next_file] = moved;
        times--;
    }
}

void write_sketch(Inventor *v, const char *opening, const Sketch *sketch)
{
    write_line(v, opening);
    for (int rank = v->height - 1; rank >= 0; rank--) {
        for (int file = 0; file < v->width; file++) {
            int content = sketch->at[rank][file];
            if (!v->beyond[rank][file])
                buffer_printf(&v->text, content && sketch->has_numbers ? " %d" : " %c",
                              content ? content : '.');
        }
        buffer_byte(&v->text, '\n');
    }
    write_line(v, "}");
}
