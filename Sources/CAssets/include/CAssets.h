// Files that are compiled into the program, so that it runs without the checkout.

/// The text of an embedded file, such as "Pieces/book/wK.svg", or NULL.
const char *_Nullable pgn2gif_asset(const char *_Nonnull path);
