#!/bin/sh
# Double-click to start the studio. The first time takes a minute, and needs the internet.
cd "$(dirname "$0")" || exit 1
if ! python3 -c "" 2>/dev/null; then
    echo "wordgen needs Python 3.11 or later. Get it from python.org, then try again."
    exit 1
fi
exec python3 run.py studio "$@"
