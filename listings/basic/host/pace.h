/* The model of time: what each kind of work takes a CPC 464, in microseconds, with the firmware's
 * interrupt included. The figures were fitted to the times of 110 small statements in MAME, and
 * `make bench-host` compares whole programs. */
#ifndef BASIC_HOST_PACE_H
#define BASIC_HOST_PACE_H

enum {
    PACE_TICK = 3328,   /* between two interrupts: one unit of TIME */
    PACE_FRAME = 19968, /* one unit of AFTER and EVERY */

    /* Known from a statement's text. */
    PACE_LINE = 47,
    PACE_STATEMENT = 170,
    PACE_CONSTANT = 180,
    PACE_VARIABLE = 260,
    PACE_ELEMENT = 590,
    PACE_OPERATOR = 410,
    PACE_FUNCTION = 370,
    PACE_COMMAND = 360,
    PACE_USER_FUNCTION = 750,
    PACE_PRINT_ITEM = 1390,
    PACE_ARGUMENT = 130,
    PACE_BRACKETS = 290,
    PACE_STREAM = 1190,
    PACE_IF = 130,
    PACE_JUMP = 160,
    PACE_GOSUB = 170,
    PACE_FOR = 1590,
    PACE_NEXT = 390,
    PACE_WHILE = 640,
    PACE_SKIPPED_TOKEN = 70, /* passed over in search of ELSE, NEXT or WEND */
    PACE_WALKED_TOKEN = 100,

    /* Known only as it runs. */
    PACE_INTEGER_PRODUCT = 93,
    PACE_INTEGER_QUOTIENT = 460,
    PACE_CONVERSION = 380,
    PACE_REAL_NEXT = 210,
    PACE_REAL_SUM = 240,
    PACE_REAL_PRODUCT = 510,
    PACE_REAL_QUOTIENT = 1650,
    PACE_SERIES = 12330, /* a power, a root, a logarithm or an angle */
    PACE_RANDOM = 1100,
    PACE_STRING = 150,
    PACE_STRING_STORE = 240,
    PACE_SEARCHED_BYTE = 38,
    PACE_STRING_BYTE = 7,
    PACE_DIGIT = 120, /* of an integer turned to text */
    PACE_REAL_DIGITS = 5350,
    PACE_READ_DIGIT = 260,
    PACE_READ = 450,
    PACE_SOUND = 1690,
    PACE_CLEARED_BYTE = 8, /* by DIM */

    /* The screen. */
    PACE_CHARACTER_BYTE = 210, /* a character has 16 in MODE 1 */
    PACE_CONTROL_CODE = 370,
    PACE_FILLED_BYTE = 7,
    PACE_FILLED_ROW = 69,
    PACE_POINT = 460,
    PACE_LINE_RUN = 430,
    PACE_LINE_PIXEL = 60,
    PACE_TAG_PIXEL = 87,
    PACE_MODE = 200000,
};

#endif
