#include "PlayerScript.h"

#pragma clang diagnostic ignored "-Wc23-extensions"

static const unsigned char common[] = {
#embed "Files/dom.js" suffix(,)
#embed "Files/edits.js" suffix(,)
#embed "Files/tree.js" suffix(,)
#embed "Files/motion.js" suffix(,)
#embed "Files/picture.js" suffix(,)
#embed "Files/viewer.js" suffix(,)
#embed "Files/moves.js" suffix(,)
#embed "Files/controls.js" suffix(,)
#embed "Files/stepping.js" suffix(,)
  0};

static const unsigned char puzzles[] = {
#embed "Files/squares.js" suffix(,)
#embed "Files/chooser.js" suffix(,)
#embed "Files/quiz.js" suffix(,)
  0};

static const unsigned char start[] = {
#embed "Files/main.js" suffix(, 0)
};

static const unsigned char style[] = {
#embed "Files/style.css" suffix(, 0)
};

player_files player_script(void) { return (player_files){common, puzzles, start, style}; }
