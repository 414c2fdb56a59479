package muster.runtime.control;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What a rank asks of the launcher.
 *
 * @param port the one to publish or withdraw, or that the spawned ranks are to call
 * @param classPath the asker's own, as its host has it
 */
public record Question(
    Verb verb, String service, String port, List<Command> commands, List<String> classPath) {
  public enum Verb {
    PUBLISH,
    UNPUBLISH,
    LOOK_UP,
    SPAWN
  }

  /** A program to be spawned, with its arguments. */
  public record Command(List<String> words, int count, Map<String, String> hints) {}

  public Question(Verb verb, String service, String port) {
    this(verb, service, port, List.of(), List.of());
  }

  public static Question read(FieldReader in) {
    Verb verb = Verb.valueOf(in.text());
    String service = in.text();
    String port = in.text();
    List<Command> commands = new ArrayList<>();
    for (int left = in.number(); left > 0; left--) {
      commands.add(new Command(in.texts(), in.number(), in.pairs()));
    }
    return new Question(verb, service, port, commands, in.texts());
  }

  FieldWriter writeTo(FieldWriter out) {
    out.text(verb.name()).text(service).text(port).number(commands.size());
    for (Command each : commands) out.texts(each.words()).number(each.count()).pairs(each.hints());
    return out.texts(classPath);
  }
}
