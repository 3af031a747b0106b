PREFIX ?= /usr/local
PROGRAM := .build/release/pgn2gif
SHARE := $(DESTDIR)$(PREFIX)/share
SWIFT_FLAGS ?=

.PHONY: build demo test lint format install uninstall deb gallery bench fuzz clean

# The Swift runtime is linked in, so that the program runs without the toolchain.
build:
	@scripts/setup build
	swift build -c release --static-swift-stdlib --product pgn2gif $(SWIFT_FLAGS)

demo: build
	$(PROGRAM) Fixtures/opera.pgn -o demo.gif
	@echo "Wrote demo.gif. The program is $(PROGRAM); \"sudo make install\" installs it."

test:
	@scripts/setup test
	swift test $(SWIFT_FLAGS)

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

bench: build
	scripts/bench $(PROGRAM) $(BENCH_FLAGS)

FUZZ_SECONDS ?= 600
fuzz:
	@scripts/setup build
	scripts/fuzz $(FUZZ_SECONDS) $(FUZZ_TARGET)

clean:
	rm -rf .build demo.gif
