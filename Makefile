CARGO ?= cargo
QUAKE ?= $(or $(NIEBLA_SAMPLES),../shared/samples)/quake
NIEBLA = $(CARGO) run --release --locked --quiet --

TARGET ?= x86_64

.PHONY: play build test compat data bench soak fuzz dist cross wine console

play: build
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] || [ "$$OS" = Windows_NT ]; then \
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
	$(CARGO) test --locked --test compat -- --show-output

data:
	$(CARGO) run --release --locked --example generator

bench: build
	@sh compat/install-packages.sh bench
	$(CARGO) run --release --locked --example bench -- $(QUAKE) $(ARGS)

soak:
	xvfb-run -a $(CARGO) run --locked --features internals --example soak

fuzz:
	sh tools/fuzz/run.sh 600

dist:
	sh packaging/$(if $(filter windows,$(TARGET)),windows/dist.sh,dist.sh $(TARGET))

cross: build
	@sh compat/install-packages.sh cross
	sh packaging/cross.sh

wine: build
	sh compat/wine/run.sh

console:
	sh compat/console/run.sh
