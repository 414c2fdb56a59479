# shellcheck shell=bash

# Whether these arguments ask for the window. Commands start without JavaFX, so they need no display.
opens_window() {
  case ${1:-} in
  run | runs | check | probe | import | discover | hostfile | info | classpath | help | -*) return 1 ;;
  '') return 0 ;;
  *) [[ -f $1 ]] ;;
  esac
}
