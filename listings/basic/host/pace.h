/* The model of time: what each kind of work takes a CPC 464, in microseconds, with the firmware's
 * interrupt included. tests/bench/host.py compares the outcome with MAME. */
#ifndef BASIC_HOST_PACE_H
#define BASIC_HOST_PACE_H

enum {
    PACE_TICK = 3328,   /* between two interrupts: one unit of TIME */
    PACE_FRAME = 19968, /* one unit of AFTER and EVERY */

    /* Known from a statement's text. */
    PACE_LINE = 40,
    PACE_STATEMENT = 150,
    PACE_CONSTANT = 200,
    PACE_VARIABLE = 300,
    PACE_ELEMENT = 500,
    PACE_OPERATOR = 250,
    PACE_FUNCTION = 400,
    PACE_ARGUMENT = 100,
    PACE_JUMP = 100,
    PACE_GOSUB = 300,
    PACE_RETURN = 150,
    PACE_FOR = 1200,
    PACE_NEXT = 350,
    PACE_WHILE = 500,
    PACE_SKIPPED_TOKEN = 50, /* passed over in search of ELSE, NEXT or WEND */

    /* Known only as it runs. */
    PACE_INTEGER_PRODUCT = 150,
    PACE_INTEGER_QUOTIENT = 300,
    PACE_CONVERSION = 200,
    PACE_REAL_NEXT = 300,
    PACE_REAL_SUM = 300,
    PACE_REAL_PRODUCT = 900,
    PACE_REAL_QUOTIENT = 1500,
    PACE_SERIES = 14000, /* a power, a root, a logarithm or an angle */
    PACE_RANDOM = 1200,
    PACE_STRING = 300,
    PACE_STRING_BYTE = 7,
    PACE_DIGIT = 500, /* of an integer turned to text */
    PACE_REAL_DIGITS = 6000,
    PACE_READ_DIGIT = 250,
    PACE_READ = 1000,
    PACE_CLEARED_BYTE = 8, /* by DIM */

    /* The screen. */
    PACE_CHARACTER = 1600,
    PACE_CHARACTER_BYTE = 60,
    PACE_CONTROL_CODE = 400,
    PACE_FILLED_BYTE = 7,
    PACE_FILLED_ROW = 60,
    PACE_POINT = 600,
    PACE_LINE_RUN = 400,
    PACE_LINE_PIXEL = 40,
    PACE_TAG_PIXEL = 90,
    PACE_MODE = 200000,
};

#endif
