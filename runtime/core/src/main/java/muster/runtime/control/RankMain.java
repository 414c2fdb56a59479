package muster.runtime.control;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where a Java rank starts: joins the job, then runs the class named by the first argument with the
 * remaining ones.
 */
public final class RankMain {
  /** Given up to make room for reporting that the heap is full. */
  private static byte @Nullable [] reserve = new byte[256 << 10];

  private RankMain() {}

  public static void main(String[] given) {
    JobControl job = JobControls.joinOrHalt();
    String[] words = RawText.arguments(given);
    String[] own = Arrays.copyOfRange(words, 1, words.length);
    Abort failure = run(words[0].replace('/', '.'), LeadingArguments.add(own, job));
    if (failure != null) job.abort(failure);
  }

  private static @Nullable Abort run(String className, String[] arguments) {
    Class<?> type;
    Method main;
    try {
      type = Class.forName(className, false, ClassLoader.getSystemClassLoader());
      main = MainMethod.find(type);
    } catch (UnsupportedClassVersionError e) {
      String fix = "compile with --release " + Runtime.version().feature();
      return new Abort("class-version", 1, String.valueOf(e.getMessage()), fix);
    } catch (ClassNotFoundException e) {
      String fix = "check -cp, and name the class with its package";
      return new Abort("missing-class", 1, className + " is not on the class path", fix);
    } catch (LinkageError e) {
      String fix = "add what it needs to -cp, and name the class with its package";
      return new Abort("missing-class", 1, className + " cannot be loaded: " + e, fix);
    }
    if (main == null) {
      String fix = "declare public static void main(String[] args)";
      return new Abort("no-main-method", 1, className + " has no main method", fix);
    }
    try {
      MainMethod.call(type, main, arguments);
      return null;
    } catch (InvocationTargetException e) {
      return uncaught(e.getCause() == null ? e : e.getCause(), arguments);
    } catch (ReflectiveOperationException e) {
      String message = className + " cannot be instantiated to call its main method";
      return new Abort("no-main-method", 1, message, "make main static");
    } catch (Error fromInitializer) {
      return uncaught(fromInitializer, arguments);
    }
  }

  private static Abort uncaught(Throwable thrown, String[] arguments) {
    if (reserve != null) reserve = null;
    return UncaughtTrace.report(thrown, LeadingArguments.advice(thrown, arguments.length));
  }
}
