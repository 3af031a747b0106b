PREFIX ?= /usr/local
PROGRAM := .build/release/pgn2gif
SHARE := $(DESTDIR)$(PREFIX)/share
SWIFT_FLAGS ?=

ifeq ($(shell uname),Darwin)
# giflib has no pkg-config file, so Homebrew's folders are named.
SEARCH := -Xcc -I$(shell brew --prefix)/include -Xlinker -L$(shell brew --prefix)/lib
else
# The Swift runtime is linked in, so that nothing needs the toolchain to run. The first flag does that for a
# program and the second for a library; with both, the two share one build.
STATIC := --static-swift-stdlib -Xswiftc -static-stdlib
# With this the library loads on glibc 2.34.
OLD_HYPOT := .build/hypot.o
LIBRARY_FLAGS := -Xlinker "--version-script=$(CURDIR)/Sources/Frontends/CInterface/exports.map" \
	-Xlinker -soname=libchessmedia.so -Xlinker --wrap=_swift_installCrashHandler \
	-Xlinker "$(CURDIR)/$(OLD_HYPOT)"
endif

.PHONY: build library wheel demo test lint format install uninstall deb gallery bench fuzz clean

build:
	@scripts/setup build
	swift build -c release $(STATIC) $(SEARCH) --product pgn2gif $(SWIFT_FLAGS)

library: $(OLD_HYPOT)
	@scripts/setup build
	swift build -c release $(STATIC) $(SEARCH) $(LIBRARY_FLAGS) --product chessmedia $(SWIFT_FLAGS)

.build/hypot.o: Python/bundler/old-glibc/hypot.c
	@scripts/setup build
	@mkdir -p $(@D)
	clang -O2 -fPIC -c $< -o $@

wheel:
	scripts/wheel

demo: build
	$(PROGRAM) Fixtures/opera.pgn -o demo.gif
	@echo "Wrote demo.gif. The program is $(PROGRAM); \"sudo make install\" installs it."

test:
	@scripts/setup test
	swift test $(SEARCH) $(SWIFT_FLAGS)

lint:
	swift format lint --strict --recursive --parallel Package.swift Sources Tests Examples Fuzz

format:
	swift format --in-place --recursive --parallel Package.swift Sources Tests Examples Fuzz

# Under sudo, Swift is seldom on the PATH; the program that "make" built is then installed as it is.
install:
	@if command -v swift >/dev/null || [ ! -x $(PROGRAM) ]; then $(MAKE) build; fi
	install -d "$(DESTDIR)$(PREFIX)/bin" "$(SHARE)/man/man1" "$(SHARE)/bash-completion/completions" \
		"$(SHARE)/zsh/site-functions" "$(SHARE)/fish/vendor_completions.d"
	install -s -m 755 $(PROGRAM) "$(DESTDIR)$(PREFIX)/bin/pgn2gif"
	$(PROGRAM) manual > "$(SHARE)/man/man1/pgn2gif.1"
	$(PROGRAM) completions bash > "$(SHARE)/bash-completion/completions/pgn2gif"
	$(PROGRAM) completions zsh > "$(SHARE)/zsh/site-functions/_pgn2gif"
	$(PROGRAM) completions fish > "$(SHARE)/fish/vendor_completions.d/pgn2gif.fish"

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/pgn2gif" "$(SHARE)/man/man1/pgn2gif.1" \
		"$(SHARE)/bash-completion/completions/pgn2gif" "$(SHARE)/zsh/site-functions/_pgn2gif" \
		"$(SHARE)/fish/vendor_completions.d/pgn2gif.fish"

deb:
	scripts/deb

gallery: build
	scripts/gallery $(PROGRAM)

bench: build wheel
	scripts/bench $(PROGRAM) $(BENCH_FLAGS)

FUZZ_SECONDS ?= 600
fuzz:
	@scripts/setup build
	scripts/fuzz $(FUZZ_SECONDS) $(FUZZ_TARGET)

clean:
	rm -rf .build dist demo.gif
