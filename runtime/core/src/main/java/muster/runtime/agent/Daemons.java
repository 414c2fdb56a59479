package muster.runtime.agent;

/** Background threads that never keep a JVM alive. */
public final class Daemons {
  private Daemons() {}

  public static Thread start(String name, Runnable work) {
    Thread thread = new Thread(work, "muster-" + name);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }
}
