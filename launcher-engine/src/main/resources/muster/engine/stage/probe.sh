#!/bin/sh
# Tells the launcher all that staging needs to know of a host, as lines of "key value".
#
#   probe.sh NONCE JAVA ENTRY...
#
# JAVA is the user's choice, or empty. Each ENTRY is HASH/files/NAME. It runs at every launch, so it forks little.
# shellcheck disable=SC3067 # Every sh in use has test -O.

nonce=$1 chosen=$2
shift 2
umask 077
export LC_ALL=C

case ${XDG_CACHE_HOME:-} in
/*) cache=$XDG_CACHE_HOME/muster/staged ;;
*) cache=$HOME/.cache/muster/staged ;;
esac
printf 'cache %s\n' "$cache"
[ -d "$cache" ] || mkdir -p "$cache" || exit 1
if [ ! -O "$cache" ]; then
  echo "it belongs to another user" >&2
  exit 1
fi
chmod 700 "$cache" && cd "$cache" || exit 1

# Hosts that share a home read the same id.
[ -e id ] || (set -C && echo "$nonce" >id) 2>/dev/null
read -r identity 2>/dev/null <id && echo "id $identity"

for entry; do
  if [ -f "${entry%%/*}/used" ] && [ -e "$entry" ]; then
    echo "have ${entry%%/*}"
    echo 2>/dev/null >"${entry%%/*}/used"
  fi
done

platform=$(uname -sm)
echo "platform $platform"

# Sets version to the feature release of a java executable, from its release file if it has one.
read_version() {
  version='' arch=''
  [ -f "$1" ] && [ -x "$1" ] || return 1
  release=${1%/bin/java}/release
  if [ ! -f "$release" ]; then
    release=$(readlink -f "$1" 2>/dev/null)
    release=${release%/bin/java}/release
  fi
  if [ -f "$release" ]; then
    while IFS='="' read -r key _ value _; do
      case $key in
      JAVA_VERSION) version=$value ;;
      OS_ARCH) arch=$value ;;
      esac
    done <"$release"
    # A shared folder may hold the Java of another kind of host.
    case $arch:$platform in
    x86_64:*aarch64 | x86_64:*ppc64le | aarch64:*x86_64) version='' ;;
    esac
  else
    version=$("$1" -version 2>&1 </dev/null | sed -n 's/^.* version "\([0-9.]*\).*/\1/p')
  fi
  version=${version#1.}
  version=${version%%[!0-9]*}
  [ -n "$version" ]
}

if [ -n "$chosen" ]; then
  case $chosen in
  \~/*) chosen=$HOME/${chosen#??} ;;
  /*) ;;
  */*) chosen=$HOME/$chosen ;;
  *) chosen=$(command -v -- "$chosen") ;;
  esac
  [ -d "$chosen" ] && chosen=$chosen/bin/java
  read_version "$chosen" && printf 'java %s\njava-version %s\n' "$chosen" "$version"
  exit 0
fi

for java in "${JAVA_HOME:-}/bin/java" "$(command -v java)" /usr/lib/jvm/*25*/bin/java /usr/lib64/jvm/*25*/bin/java \
  /usr/java/*25*/bin/java /opt/*jdk*25*/bin/java /opt/java/*/bin/java "$HOME"/.sdkman/candidates/java/25*/bin/java \
  "$HOME"/.jdks/*25*/bin/java /Library/Java/JavaVirtualMachines/*25*/Contents/Home/bin/java; do
  case $java in
  /*) read_version "$java" || continue ;;
  *) continue ;;
  esac
  if [ "$version" = 25 ]; then
    printf 'java %s\njava-version %s\n' "$java" "$version"
    exit 0
  fi
done

# There is none, so say whether one that is sent could run.
if libc=$(getconf GNU_LIBC_VERSION 2>/dev/null); then
  echo "libc $libc"
else
  case $(ldd --version 2>&1) in
  *musl*) echo "libc musl" ;;
  esac
fi
command -v gzip >/dev/null && echo "gzip yes"
[ -x id ] || chmod u+x id 2>/dev/null
[ ! -f id ] || [ -x id ] || echo "noexec yes"
exit 0
