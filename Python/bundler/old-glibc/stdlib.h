// The system's stdlib.h without the functions that glibc 2.36 added, so that a library takes its own fallback.

#define arc4random absent_arc4random
#define arc4random_buf absent_arc4random_buf
#define arc4random_uniform absent_arc4random_uniform
#include_next <stdlib.h>
#undef arc4random
#undef arc4random_buf
#undef arc4random_uniform
