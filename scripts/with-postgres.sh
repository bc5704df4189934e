#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL set to a throw-away PostgreSQL cluster on a loopback port.
set -euo pipefail

if [ $# -eq 0 ]; then
  echo "Usage: $0 COMMAND..." >&2
  exit 2
fi

find_initdb() { printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1; }

# PostgreSQL refuses to run as root, and apt-get as anyone else.
if [ "$(id -u)" -eq 0 ]; then
  as_root() { "$@"; }
  as_owner() { (cd / && runuser -u postgres -- "$@"); }
else
  as_root() { sudo "$@"; }
  as_owner() { "$@"; }
fi

if [ ! -x "$(find_initdb)" ]; then
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends postgresql
fi
bin=$(dirname "$(find_initdb)")

folder=$(as_owner mktemp -d /tmp/labsite-postgres.XXXXXX)
stop() {
  as_owner "$bin/pg_ctl" stop --pgdata "$folder/data" --mode immediate --silent || true
  rm -rf "$folder"
}
trap stop EXIT

password=$(node -p 'crypto.randomUUID()')
port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')

echo "$password" >"$folder/password"
chmod 644 "$folder/password"
as_owner "$bin/initdb" --pgdata "$folder/data" --username labsite --pwfile "$folder/password" \
  --auth scram-sha-256 --encoding UTF8 --no-locale --no-sync >/dev/null
as_owner "$bin/pg_ctl" start --pgdata "$folder/data" --log "$folder/log" --wait --silent \
  --options "-h 127.0.0.1 -p $port -k $folder" || {
  cat "$folder/log" >&2
  exit 1
}

TEST_DATABASE_URL="postgres://labsite:$password@127.0.0.1:$port/postgres" "$@"
