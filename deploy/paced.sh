#!/bin/sh
# Runs paizhuo, and lingers after `run` ends by itself. Docker would restart it within seconds, and
# so use up the day's logins, after which the bot would wait hours for more.
[ "$1" = run ] || exec paizhuo "$@"

trap 'kill $!; wait $!; exit $?' TERM INT
paizhuo "$@" &
wait $!
status=$?
echo "Paizhuo ended with status $status. It starts again in two minutes." >&2
sleep 120 &
wait $!
exit $status
