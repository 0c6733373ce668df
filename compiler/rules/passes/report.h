/* What has been proved of a game, in words, for `damier ir`. */
#ifndef RULES_PASSES_REPORT_H
#define RULES_PASSES_REPORT_H

#include "compiler/rules/ir/rules.h"

void properties_report(const Rules *rules, Buffer *out);

#endif
