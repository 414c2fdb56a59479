package muster.runtime.agent;

import java.util.List;
import java.util.Map;
import muster.runtime.control.FieldReader;
import muster.runtime.control.FieldWriter;
import muster.runtime.control.Frame;

/**
 * One host's part of a job.
 *
 * @param id random and not secret; it marks the job's processes and names its folder
 * @param size the number of ranks on all hosts
 * @param program for a Java job, the {@code java} that the user named, or empty for the agent's
 * @param baseFolder where the job was launched, which may not exist here
 * @param workingFolder the one that the user asked for, or empty
 * @param debugged the ranks that wait for a debugger
 */
public record HostJob(
    String id,
    int size,
    List<Integer> ranks,
    boolean isJava,
    String program,
    List<String> arguments,
    Map<String, String> environment,
    String baseFolder,
    String workingFolder,
    boolean bindToCore,
    List<Integer> debugged) {
  static HostJob read(Frame frame) {
    FieldReader in = frame.fields();
    return new HostJob(
        in.text(),
        in.number(),
        in.numbers(),
        in.flag(),
        in.text(),
        in.texts(),
        in.pairs(),
        in.text(),
        in.text(),
        in.flag(),
        in.numbers());
  }

  public Frame toFrame() {
    FieldWriter out = new FieldWriter().text(id).number(size).numbers(ranks);
    out.flag(isJava).text(program).texts(arguments).pairs(environment);
    out.text(baseFolder).text(workingFolder).flag(bindToCore).numbers(debugged);
    return new Frame(Frame.Kind.JOB, Frame.HOST, out.toBytes());
  }
}
