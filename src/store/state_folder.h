/* Files under the state folder, which several running copies may share. Any thread may use them. */
#pragma once

#include "base/error.h"

typedef struct {
  int descriptor; /* -1 if the folder could not be made or opened */
  bool is_held;   /* false if another copy would not let go within half a second */
} FolderLock;

/* Makes the subfolder if need be; "" is the state folder itself. */
FolderLock state_folder_lock(const char *subfolder, GError **error);
void state_folder_unlock(FolderLock *lock);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FolderLock, state_folder_unlock)

/* False until the program has kept something. */
bool state_folder_exists(void);

/* Replaces the file in one step, and makes its folder if need be. */
bool state_file_write(const char *path, const GString *text, GError **error);
/* A small plain file, to be freed. Empty if it is anything else. */
char *state_file_read(const char *path);
