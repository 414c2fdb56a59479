#!/bin/sh
# Unpacks the tar archive on standard input into the cache.
#
#   receive.sh CACHE NONCE plain|gzip JAVA HASH...
#
# JAVA, unless empty, is a path in the archive that must prove to run here; if it does not, the status is 3.
# An entry is HASH/files/NAME followed by HASH/used. It is unpacked aside and renamed into place only with that last
# file, so the cache never shows part of one.

cache=$1 part=part-$2 packing=$3 java=$4
shift 4
umask 077
export LC_ALL=C
cd "$cache" || exit 1

trap 'rm -rf "$part"' EXIT
trap 'exit 1' HUP INT PIPE TERM

# Make room first: drop what killed transfers left, and entries unused for 30 days.
find . -name 'part-*' -prune -mtime +0 -exec rm -rf {} + -o ! -name . -prune 2>/dev/null
mkdir "$part" "$part/old" || exit 1
find ./*/used -prune -mtime +30 2>/dev/null | while read -r used; do
  mv "${used%/used}" "$part/old/" 2>/dev/null
done
rm -rf "$part/old"

if [ "$packing" = gzip ]; then
  gzip -dc | (cd "$part" && tar -xmf -) || exit 1
else
  (cd "$part" && tar -xmf -) || exit 1
fi

for hash; do
  if [ ! -f "$part/$hash/used" ]; then
    echo "the transfer was cut short" >&2
    exit 1
  fi
done
if [ -n "$java" ]; then
  "$part/$java" -Xint -XX:MaxRAM=128m -XX:-UsePerfData -version >&2 </dev/null || exit 3
fi

for hash; do
  # A whole entry that is there by now is another job's, and in use. Only a damaged one is replaced.
  if [ -d "$hash" ] && { [ ! -f "$hash/used" ] || [ -z "$(ls -A "$hash/files" 2>/dev/null)" ]; }; then
    rm -rf "$hash"
  fi
  # Renaming onto an entry that exists fails, which is as good as success.
  why=$(mv -f "$part/$hash" . 2>&1) || [ -f "$hash/used" ] || {
    echo "$why" >&2
    exit 1
  }
done
