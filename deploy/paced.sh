#!/bin/sh
# Runs paizhuo, and lingers after `run` ends by itself. Docker would restart it within seconds, and
# Discord resets a token after 1,000 logins in a day. Two minutes apart, there are 720 at most.
[ "$1" = run ] || exec paizhuo "$@"

trap 'kill $!; wait $!; exit $?' TERM INT
paizhuo "$@" &
wait $!
status=$?
echo "Paizhuo ended with status $status. It starts again in two minutes." >&2
sleep 120 &
wait $!
exit $status
