/* A k-d tree. The points are halved along the axis on which they spread more, and each half again,
 * until the parts are small. A search looks in its own half first, and in the other only if the
 * dividing line is no farther than the best that it has found:
 *
 *     ·     · │   ·
 *       p─q   │       ·        q is nearer to p than either line is,
 *     ────────┤  ·             so no other part need be searched
 *      ·    · │     ·
 *
 * The tree lies in one array: each part is a stretch of it, with the low half before the high. */
#include "games/side/shooting/nearest.h"

enum { LARGEST_LEAF = 16 };

typedef enum { AXIS_X, AXIS_Y } Axis;

typedef struct {
  Point point;
  int index;
} Site;

/* The low half has coordinates up to `at`, and the high half from `at` on. */
typedef struct {
  Axis axis;
  int64_t at;
} Divide;

typedef struct {
  Site *sites;
  Divide *divides; /* each at the place where its high half begins */
} SiteTree;

/* The sites from `begin` to just before `end`. */
typedef struct {
  int begin, end;
} Part;

static bool is_leaf(Part part) {
  return part.end - part.begin <= LARGEST_LEAF;
}

static int middle_of(Part part) {
  return (part.begin + part.end) / 2;
}

static Part low_half(Part part) {
  return (Part){part.begin, middle_of(part)};
}

static Part high_half(Part part) {
  return (Part){middle_of(part), part.end};
}

static int64_t coordinate(Point point, Axis axis) {
  return axis == AXIS_X ? point.x : point.y;
}

static Axis wider_axis(const Site *sites, Part part) {
  Box box = {sites[part.begin].point, sites[part.begin].point};
  for (int i = part.begin + 1; i < part.end; i++)
    box = box_taking_in(box, sites[i].point);
  Point spread = vector_between(box.low, box.high);
  return spread.x >= spread.y ? AXIS_X : AXIS_Y;
}

/* Hoare's selection: puts the median in the middle, with none greater before it or less after. */
static void move_median_to_middle(Site *sites, Part part, Axis axis) {
  int middle = middle_of(part);
  int first = part.begin;
  int last = part.end - 1;
  while (first < last) {
    int64_t pivot = coordinate(sites[middle].point, axis);
    int left = first;
    int right = last;
    while (left <= right) {
      while (coordinate(sites[left].point, axis) < pivot)
        left++;
      while (coordinate(sites[right].point, axis) > pivot)
        right--;
      if (left <= right) {
        Site swapped = sites[left];
        sites[left++] = sites[right];
        sites[right--] = swapped;
      }
    }
    if (right < middle)
      first = left;
    if (left > middle)
      last = right;
  }
}

static void build(SiteTree *tree, Part part) {
  if (is_leaf(part))
    return;
  Axis axis = wider_axis(tree->sites, part);
  move_median_to_middle(tree->sites, part, axis);
  int middle = middle_of(part);
  tree->divides[middle] = (Divide){axis, coordinate(tree->sites[middle].point, axis)};
  build(tree, low_half(part));
  build(tree, high_half(part));
}

static void consider(Nearest *nearest, int other, Wide distance) {
  if (nearest->neighbour < 0 || distance < nearest->distance) {
    *nearest = (Nearest){distance, other, .rival = -1};
  } else if (distance == nearest->distance) {
    nearest->rival = MAX(nearest->rival, MAX(nearest->neighbour, other));
    nearest->neighbour = MIN(nearest->neighbour, other);
  }
}

static void search(const SiteTree *tree, Part part, const Site *from, Nearest *nearest) {
  if (is_leaf(part)) {
    for (int i = part.begin; i < part.end; i++) {
      const Site *other = &tree->sites[i];
      if (other != from)
        consider(nearest, other->index, squared_distance(from->point, other->point));
    }
    return;
  }
  Divide divide = tree->divides[middle_of(part)];
  int64_t gap = coordinate(from->point, divide.axis) - divide.at;
  Part own_half = gap < 0 ? low_half(part) : high_half(part);
  Part other_half = gap < 0 ? high_half(part) : low_half(part);
  /* Every half has several sites, so this finds a neighbour. */
  search(tree, own_half, from, nearest);
  /* An equal distance counts, or a rival could be missed. */
  if ((Wide)gap * gap <= nearest->distance)
    search(tree, other_half, from, nearest);
}

Nearest *find_nearest(const Points *points) {
  int count = point_count(points);
  g_autofree Site *sites = g_new(Site, count);
  g_autofree Divide *divides = g_new(Divide, count);
  for (int index = 0; index < count; index++)
    sites[index] = (Site){point_at(points, index), index};
  SiteTree tree = {sites, divides};
  Part whole = {0, count};
  build(&tree, whole);

  Nearest *nearest = g_new(Nearest, count);
  for (int i = 0; i < count; i++) {
    Nearest *found = &nearest[sites[i].index];
    *found = (Nearest){.neighbour = -1, .rival = -1};
    search(&tree, whole, &sites[i], found);
  }
  return nearest;
}
