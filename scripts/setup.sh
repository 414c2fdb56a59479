# shellcheck shell=bash
# Finds a JDK and installs system packages, for ./muster and ./build.

fail() {
  echo "error: $1" >&2
  shift
  printf '  fix: %s\n' "$@" >&2
  exit 2
}

# Prints the first JDK 25 among the user's choices and the usual places.
find_jdk() {
  local jdk javac
  javac=$(command -v javac) && javac=$(realpath "$javac")
  for jdk in "${MUSTER_JDK:-}" "${JAVA_HOME:-}" "${javac%/bin/javac}" /usr/lib/jvm/* /usr/java/* /opt/*jdk* \
    ~/.sdkman/candidates/java/* ~/.jdks/* /Library/Java/JavaVirtualMachines/*/Contents/Home; do
    if [[ -x $jdk/bin/javac ]] && grep -qs '^JAVA_VERSION="25[."]' "$jdk/release"; then
      echo "$jdk"
      return
    fi
  done
  return 1
}

# Installs Debian packages where this user may do so without a password.
install_packages() {
  local as_root=()
  command -v apt-get >/dev/null || return 1
  if ((EUID != 0)); then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n)
  fi
  echo "Installing $*" >&2
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq -o DPkg::Lock::Timeout=300 \
    --no-install-recommends "$@" >/dev/null
}

# Each argument is NEED=PACKAGE, where NEED is a program, a shared library or a path.
require() {
  local pair need missing=() PATH=$PATH:/usr/sbin:/sbin
  for pair in "$@"; do
    need=${pair%=*}
    case $need in
    /*) [[ -e $need ]] ;;
    *.so*) [[ $OSTYPE != linux* || $(ldconfig -p) == *"$need"* ]] ;;
    *) command -v "$need" >/dev/null ;;
    esac || missing+=("${pair#*=}")
  done
  ((${#missing[@]} == 0)) || install_packages "${missing[@]}" ||
    fail "these system packages are missing: ${missing[*]}" "sudo apt-get install ${missing[*]}, or your system's equivalent"
}

require_window_libraries() {
  require libgtk-3.so.0=libgtk-3-0 libXtst.so.6=libxtst6 fc-match=fontconfig
}

require_emulator() {
  require qemu-system-x86_64=qemu-system-x86 busybox=busybox-static cpio=cpio modprobe=kmod ip=iproute2 \
    libmlx5.so.1=ibverbs-providers
}

# Sets MUSTER_JDK.
require_jdk() {
  MUSTER_JDK=$(find_jdk) || { install_packages openjdk-25-jdk && MUSTER_JDK=$(find_jdk); } ||
    fail "Muster needs JDK 25, and none was found" "install one, and set JAVA_HOME to it if it is not in /usr/lib/jvm"
  export MUSTER_JDK
}
