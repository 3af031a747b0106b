// glibc 2.35 gave hypot and hypotf new versions, which a linker prefers and an older system lacks. A library
// that is linked with this file calls the versions that a link on glibc 2.34 would choose. Later systems keep
// them, and they differ from the new ones only in how they report an overflow.
//
// The linker's --wrap cannot do this: gold wraps the old version too, which then calls itself.

#ifdef __x86_64__
double old_hypot(double x, double y);
float old_hypotf(float x, float y);
__asm__(".symver old_hypot, hypot@GLIBC_2.2.5");
__asm__(".symver old_hypotf, hypotf@GLIBC_2.2.5");

__attribute__((visibility("hidden"))) double hypot(double x, double y) { return old_hypot(x, y); }
__attribute__((visibility("hidden"))) float hypotf(float x, float y) { return old_hypotf(x, y); }
#endif
