/* What `check` prints. */
#ifndef WB_CLI_VERDICT_H
#define WB_CLI_VERDICT_H

#include "cli/options.h"
#include "judge/judge.h"

void add_verdict_json(Text *text, const Options *options, const Judge *judge, const Report *report);
void add_verdict_text(Text *text, const Options *options, const Judge *judge, const Report *report);

#endif
