/* Diagrams that were copied from a spreadsheet or a program. What only belongs to that source is
 * taken off here; the commas, brackets and quotes that are left are a frame like any other. */
#pragma once

#include "formats/diagram/row.h"
#include "formats/diagram/symbols.h"

/* Whether semicolons part the squares of this line, as in "1;1;0" or "1 ; 1 ; 0", and do not begin
 * a comment. */
bool is_semicolon_list(const char *line);

/* Where the comment beside a row begins, or else the end of the line. It begins with a semicolon,
 * or after a closing bracket also with # or //. */
const char *row_comment(const char *line);

/* Cuts off comments, turns the semicolons of lists into commas, and removes the code around an
 * array, such as "board = array(" and ", dtype=int8)". */
bool lists_remove_syntax(GArray *rows, const Legend *legend, const Reader *reader, GError **error);
