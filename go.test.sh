#!/bin/sh
# Runs every test, and then the quick ones that can race again under the race detector.
set -eu
cd "$(dirname "$0")"

for tool in Xvfb xdotool import kitty xterm; do
	command -v $tool >/dev/null || echo "$tool is not installed; skipped the journeys in real terminals that need it." >&2
done

go test "$@" ./...

# The race detector needs cgo and a supported platform.
if go build -race errors 2>/dev/null; then
	# The screens' own tests run on one goroutine, so they cannot race.
	GORACE=atexit_sleep_ms=0 go test -race -short "$@" ./cube/... ./internal/... ./model/terminal ./view/...
else
	echo "The race detector is not available here; skipped that pass." >&2
fi
