# shellcheck shell=bash
# The JVM's ahead-of-time cache, which holds classes ready loaded and so halves the time to start.
# A JVM given a stale cache runs the old code, so a cache is named by all that went into it.

# Cached machine code would crash on another kind of processor, as a shared folder may meet.
portable=(-XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching -XX:-AOTStubCaching)

# start_cache_name HOME JAVA OPTIONS...
start_cache_name() {
  local jdk=${2%/bin/java} jars=("$1"/lib/*/*.jar) sum
  [[ -f $jdk/lib/modules ]] || return 1
  sum=$({
    echo "$@" "${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}"
    stat -Lc '%s %Y' "$jdk/lib/modules" "$jdk/lib/server/libjvm.so" "${jars[@]}"
    cksum "$jdk/release" "${jars[@]}"
  } | sha256sum) || return 1
  echo "${sum::24}"
}

# make_start_cache FILE FACE HOME JAVA OPTIONS...
make_start_cache() {
  local cache=$1 face=$2 folder=${1%/*} work=$1.making
  shift 2
  umask 077
  mkdir -p "$folder"
  find "$folder" -maxdepth 1 -name '*.making' -mmin +60 -exec rm -rf {} +
  # The folder is a lock. After a failure it stays, which puts off the next try for an hour.
  mkdir "$work" || return
  # The start that asked for the cache goes first.
  sleep 2
  XDG_STATE_HOME=$work timeout 600 nice -n 19 "${@:2}" "${portable[@]}" "-XX:AOTCacheOutput=$work/cache" muster.app.Rehearsal "$face" || return
  # A build may have replaced the jars meanwhile.
  if [[ $cache == */$face-$(start_cache_name "$@").aot ]]; then mv "$work/cache" "$cache"; fi
  rm -rf "$work"
  find "$folder" -maxdepth 1 -name "$face-*.aot" -printf '%T@ %p\0' | sort -zrn | tail -zn +4 | cut -zd' ' -f2- | xargs -0 rm -f
}

# use_start_cache FACE MAY_MAKE HOME JAVA: adds to the options, or starts making the cache for next time.
use_start_cache() {
  local face=$1 may_make=$2 home=$3 java folder=${XDG_CACHE_HOME:-} cache
  [[ $OSTYPE == linux* && ${MUSTER_START_CACHE:-} != off ]] || return 0
  # The JVM refuses a cache together with these.
  [[ ! "${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}" =~ Xshare|Shared|Archive|AOT|agent|@ ]] || return 0
  [[ $folder == /* ]] || folder=${HOME:-/dev/null}/.cache
  java=$(realpath "$(command -v "$4")" 2>/dev/null) || return 0
  # The build makes the cache for commands, together with the jars, so that one is never stale.
  cache=$home/lib/app/$face-$(stat -Lc %s "${java%/bin/java}/lib/modules" 2>/dev/null).aot || return 0
  if [[ ${MUSTER_START_CACHE:-} == build ]]; then
    MUSTER_START_CACHE='' exec "$java" "${options[@]}" "${portable[@]}" "-XX:AOTCacheOutput=$cache" muster.app.Rehearsal "$face"
  elif [[ -r $cache && -z ${JAVA_TOOL_OPTIONS:-}${JDK_JAVA_OPTIONS:-}${_JAVA_OPTIONS:-} ]]; then
    options+=("-XX:AOTCache=$cache" '-Xlog:aot*=off,cds*=off')
    return
  fi
  cache=$folder/muster/start/$face-$(start_cache_name "$home" "$java" "${options[@]}" 2>/dev/null).aot || return 0
  if [[ -s $cache && -O $cache ]]; then
    options+=("-XX:AOTCache=$cache" '-Xlog:aot*=off,cds*=off')
  elif $may_make; then
    # In a process group of its own, so that Ctrl-C and a closing terminal leave it to finish.
    (
      set -m
      cd /
      make_start_cache "$cache" "$face" "$home" "$java" "${options[@]}" &
    ) </dev/null &>/dev/null
  fi
}
