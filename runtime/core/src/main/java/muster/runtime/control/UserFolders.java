package muster.runtime.control;

import java.nio.file.Path;

/** Muster's folders among the user's own. None is made here. */
public final class UserFolders {
  private UserFolders() {}

  public static Path cache() {
    return of("XDG_CACHE_HOME", ".cache");
  }

  public static Path state() {
    return of("XDG_STATE_HOME", ".local/state");
  }

  /** The XDG specification has a relative or empty setting ignored. */
  private static Path of(String variable, String underHome) {
    Path set = Path.of(System.getenv().getOrDefault(variable, ""));
    Path home = Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
    return (set.isAbsolute() ? set : home.resolve(underHome)).resolve("muster");
  }
}
