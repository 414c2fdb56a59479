package muster.runtime.control;

/**
 * A shutdown hook that tells the agent when the program ends by its own will. Java gives a parent
 * the same status for {@code exit(137)} as for SIGKILL, so only the rank itself can tell.
 */
final class Farewell extends Thread {
  private final AgentLine agent;
  private final Thread main = currentThread();

  Farewell(AgentLine agent) {
    super("muster-farewell");
    this.agent = agent;
  }

  @Override
  public void run() {
    if (isSignalled()) return;
    agent.send(new Frame(Frame.Kind.LEAVING, Frame.HOST, RawText.encode(callerOfExit())));
  }

  /** The JVM runs its hooks for SIGTERM too, from a thread that is named after the signal. */
  private static boolean isSignalled() {
    ThreadGroup root = currentThread().getThreadGroup();
    while (root.getParent() != null) root = root.getParent();
    Thread[] threads = new Thread[root.activeCount() + 16];
    for (int i = root.enumerate(threads, false) - 1; i >= 0; i--) {
      String name = threads[i].getName();
      if (name.startsWith("SIG") && name.endsWith(" handler")) return true;
    }
    return false;
  }

  private String callerOfExit() {
    boolean inExit = false;
    for (StackTraceElement frame : main.getStackTrace()) {
      if (frame.getMethodName().equals("exit") && frame.getClassName().startsWith("java.lang.")) {
        inExit = true;
      } else if (inExit) {
        return frame.toString();
      }
    }
    return "";
  }
}
