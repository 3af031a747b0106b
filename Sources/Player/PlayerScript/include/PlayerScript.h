// The HTML player's script and style sheet, compiled into the program.

/// Modules stand one after another, each after those that it imports.
typedef struct {
  const unsigned char *_Nonnull common;
  /// The modules that only a page with a puzzle needs.
  const unsigned char *_Nonnull puzzles;
  const unsigned char *_Nonnull start;
  const unsigned char *_Nonnull style;
} player_files;

player_files player_script(void);
