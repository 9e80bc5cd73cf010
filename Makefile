CARGO ?= cargo
QUAKE ?= $(or $(NIEBLA_SAMPLES),../shared/samples)/quake
NIEBLA = $(CARGO) run --release --locked --quiet --

TARGET ?= x86_64
CPUS ?= x86_64 i686 armv7 aarch64
OTHER_TRIPLES = i686-unknown-linux-gnu armv7-unknown-linux-gnueabihf aarch64-unknown-linux-gnu x86_64-pc-windows-msvc

.PHONY: play build test compat data proofs network bench soak fuzz dist cross check-targets wine console

play: build
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] || [ "$$OS" = Windows_NT ] || tty | grep -q '^/dev/tty[0-9]'; then \
		$(NIEBLA) $(ARGS); \
	else \
		echo "There is no display, so the built-in demo plays off screen instead."; \
		$(NIEBLA) replay arena --frames pictures --every 100 && echo "Its pictures are in $(CURDIR)/pictures"; \
	fi

build:
	@sh compat/install-packages.sh play
	$(CARGO) build --release --locked

test:
	@sh compat/install-packages.sh test
	$(CARGO) test --locked --features internals --no-fail-fast

compat:
	@sh compat/install-packages.sh test
	$(CARGO) build --locked --example faulty-driver
	$(CARGO) test --locked --test compat -- --show-output --include-ignored

data:
	$(CARGO) run --release --locked --example generator
	$(CARGO) test --locked --features internals --lib write_the_shipped_levels -- --ignored
	$(CARGO) test --locked --features internals --test game write_the_menu_pictures -- --ignored

proofs:
	$(CARGO) test --locked --features internals --lib t14_no_puzzle_gives_way -- --ignored

network:
	$(CARGO) test --locked --features internals --test game network:: -- --ignored

bench: build
	@sh compat/install-packages.sh bench
	$(CARGO) build --release --locked --example instruction-counter
	$(CARGO) run --release --locked --example bench -- $(QUAKE) $(ARGS)

soak:
	xvfb-run -a $(CARGO) run --locked --features internals --example soak

fuzz:
	sh tools/fuzz/run.sh 600

dist:
	sh packaging/$(if $(filter windows,$(TARGET)),windows/dist.sh,dist.sh $(TARGET))

cross:
	@sh compat/install-packages.sh cross
	for cpu in $(CPUS); do sh packaging/dist.sh $$cpu && sh packaging/test-root.sh $$cpu || exit; done
	$(CARGO) test --locked --features internals --test machines -- --ignored $(CPUS:%=packages::%::)

# Nothing is linked, so this system's own compiler will do for a dependency's C file. The lint that is allowed
# misreads Windows 7's own `thread_local!`.
check-targets:
	for triple in $(OTHER_TRIPLES); do \
		CRATE_CC_NO_DEFAULTS=1 TARGET_CC=cc TARGET_AR=ar sh packaging/cargo-for.sh $$triple clippy -- -D warnings || exit; \
	done
	sh packaging/cargo-for.sh i686-win7-windows-gnu clippy --target-dir "$${CARGO_TARGET_DIR:-target}/windows" -- \
		-D warnings -A clippy::missing_const_for_thread_local

wine:
	@sh compat/install-packages.sh wine
	sh packaging/windows/dist.sh
	sh compat/wine/install.sh
	$(CARGO) test --locked --features internals --test machines -- --ignored wine::

console:
	@sh compat/install-packages.sh console
	sh compat/console/install.sh
	$(CARGO) build --locked --features internals --example failing-clock
	$(CARGO) test --locked --features internals --test machines -- --ignored console::
