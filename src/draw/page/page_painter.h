/* Paints a page over whatever the canvas holds, which stays in sight around it. */
#pragma once

#include "draw/page/page.h"

/* Call page_scroll_into_view first, with the same room. */
void paint_page(Canvas *canvas, Area room, const Page *page);
