package muster.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Takes the Java traces out of one rank's standard error, and lets all else through in order. */
final class TraceSieve {
  private static final Pattern HEAD =
      Pattern.compile(
          "(Exception in thread \".*?\" [\\w$.]+|[\\w$.]*(\\.[A-Z][\\w$]*|Exception|Error))(: |\r?\n)");
  private static final Pattern FRAME = Pattern.compile("\t+(at |\\.\\.\\. \\d+ )");
  private static final Pattern CAUSE = Pattern.compile("\t*(Caused by|Suppressed): ");
  private static final int MAX_HEAD_BYTES = 400;
  private static final int MAX_MESSAGE_LINES = 50;
  private static final int MAX_TRACE_BYTES = 1 << 20;

  private final Predicate<String> traces;
  private final Consumer<OutputBlock> others;
  private final List<OutputBlock> held = new ArrayList<>();
  private int heldBytes;

  /** How many of the held lines are surely a trace: those up to its last frame so far. */
  private int sure;

  private boolean midLine;
  private long lastNanos;

  /** {@code traces} says whether it took a trace; one that it did not take is let through. */
  TraceSieve(Predicate<String> traces, Consumer<OutputBlock> others) {
    this.traces = traces;
    this.others = others;
  }

  void add(OutputBlock block, long nowNanos) {
    lastNanos = nowNanos;
    int passed = 0;
    for (int at = 0, end; at < block.length(); at = end) {
      end = block.endOfLine(at);
      OutputBlock line = block.slice(at, end);
      String text = midLine || !line.endsLine() ? null : text(line, MAX_HEAD_BYTES);
      midLine = !line.endsLine();
      boolean isHead = text != null && HEAD.matcher(text).lookingAt();
      if (text == null || !continuesTrace(text, isHead)) flush();
      if (!isHead && held.isEmpty()) continue;
      if (passed < at) others.accept(block.slice(passed, at));
      passed = end;
      held.add(line);
      heldBytes += line.length();
      if (text != null && FRAME.matcher(text).lookingAt()) sure = held.size();
    }
    if (passed < block.length()) others.accept(block.slice(passed, block.length()));
  }

  private boolean continuesTrace(String line, boolean isHead) {
    if (held.isEmpty() || heldBytes > MAX_TRACE_BYTES) return false;
    if (FRAME.matcher(line).lookingAt()) return true;
    int messageLines = held.size() - sure;
    if (messageLines == 0) return CAUSE.matcher(line).lookingAt();
    return messageLines < MAX_MESSAGE_LINES && !isHead;
  }

  /** A trace has no mark at its end, so silence since {@code nanos} is taken for one. */
  void flushIfSilentSince(long nanos) {
    if (lastNanos - nanos <= 0) flush();
  }

  void flush() {
    if (held.isEmpty()) return;
    StringBuilder trace = new StringBuilder();
    held.subList(0, sure).forEach(line -> trace.append(text(line, line.length())));
    boolean taken = sure > 0 && traces.test(trace.toString().stripTrailing());
    held.subList(taken ? sure : 0, held.size()).forEach(others);
    held.clear();
    heldBytes = 0;
    sure = 0;
  }

  private static String text(OutputBlock line, int maxBytes) {
    return new String(
        line.bytes().array(), line.offset(), Math.min(maxBytes, line.length()), UTF_8);
  }
}
