package muster.libc;

/** The systems whose constants and struct layouts these bindings know. */
public final class Platform {
  static final boolean X86_64 = System.getProperty("os.arch").equals("amd64");

  private Platform() {}

  public static boolean isSupported() {
    return System.getProperty("os.name").equals("Linux")
        && (X86_64 || System.getProperty("os.arch").equals("aarch64"));
  }
}
