// The answers to the page's questions, whether they come over HTTP or in the playground's worker.
#ifndef SUMI_CLI_PREVIEW_ANSWERS_H
#define SUMI_CLI_PREVIEW_ANSWERS_H

#include "session.h"

// Returns one of the types in page/questions.js. An argument "KIND.NAME" sets that parameter for
// this answer only, so that every page has values of its own. No argument can name a file.
typedef json_t *answerer(session *state, const query *asked);

// For "surface", "draft", "export" or "image"; NULL for any other question.
answerer *find_answerer(const char *question);

answerer answer_draft, answer_export;

// Fills an empty buffer with a file that the page has sent, in base64.
bool read_file_argument(buffer *file, const char *argument, sumi_error *error);

json_t *fault_json(const session *state, const sumi_error *error);

#endif
