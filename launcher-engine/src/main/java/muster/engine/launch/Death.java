package muster.engine.launch;

import java.nio.file.Path;
import java.util.List;
import muster.runtime.control.RankExit;
import org.jspecify.annotations.Nullable;

/** The end of a rank's process in words. {@code fact} reads on from the rank's name. */
record Death(String id, String fact, String fix) {
  static final String SIGNAL = "signal";

  /** Linux's, from 1. */
  private static final List<String> SIGNALS =
      List.of(
          ("HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT"
                  + " STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS")
              .split(" ", -1));

  /** {@code report} is where a crashed JVM's report was put. */
  static Death of(RankExit exit, @Nullable Path report) {
    int number = exit.status() - RankExit.SIGNALLED;
    boolean named = number >= 1 && number <= SIGNALS.size();
    String signal = named ? "SIG" + SIGNALS.get(number - 1) : "signal " + number;
    return switch (exit.cause()) {
      case OOM_KILLER ->
          new Death(
              "oom-killer",
              "was killed by the kernel's OOM killer",
              "put fewer ranks on the host, lower -Xmx, or raise the job's memory limit there");
      case JVM_CRASH ->
          new Death(
              "jvm-crash",
              "crashed its JVM: " + exit.detail(),
              "read "
                  + (report == null ? "the hs_err file on that host" : report)
                  + "; native code, or memory used after it was freed, is the usual cause");
      case SIGNAL -> new Death(SIGNAL, "was killed by " + signal, advice(signal));
      case UNKNOWN -> {
        String fact = "ended with status " + exit.status() + ", which stands for " + signal;
        yield named ? new Death(SIGNAL, fact, advice(signal)) : exited(exit);
      }
      case EXIT -> exited(exit);
    };
  }

  private static Death exited(RankExit exit) {
    String fix =
        exit.detail().isEmpty()
            ? "look at what it printed last"
            : "see why it called exit at " + exit.detail();
    return new Death("exit", "exited with status " + exit.status(), fix);
  }

  private static String advice(String signal) {
    return switch (signal) {
      case "SIGSEGV", "SIGBUS", "SIGFPE", "SIGABRT", "SIGTRAP" ->
          "look at what it printed last, or run that rank under a debugger";
      case "SIGILL" -> "build the program for that host's processor";
      case "SIGXCPU", "SIGXFSZ" -> "raise the limit that ulimit -a shows on that host";
      case "SIGPIPE" -> "check the pipe or socket that it was writing to";
      case "SIGKILL" -> "find who sent it: a user, a batch system or a guard of free memory";
      default -> "find who sent it: a user, a batch system or a shutdown of the host";
    };
  }
}
