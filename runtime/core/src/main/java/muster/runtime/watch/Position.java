package muster.runtime.watch;

import java.util.ArrayList;
import java.util.List;
import muster.runtime.control.FieldReader;
import muster.runtime.control.FieldWriter;
import muster.runtime.message.Outstanding;

/**
 * Where a rank is, and what it has left open.
 *
 * @param stacks one for each of the program's threads, innermost frame first
 */
public record Position(List<List<String>> stacks, List<Outstanding> outstanding) {
  FieldWriter writeTo(FieldWriter out) {
    out.number(stacks.size());
    for (List<String> stack : stacks) out.texts(stack);
    out.number(outstanding.size());
    for (Outstanding each : outstanding) write(out, each);
    return out;
  }

  public static Position read(FieldReader in) {
    Position position = new Position(new ArrayList<>(), new ArrayList<>());
    for (int left = in.number(); left > 0; left--) position.stacks.add(in.texts());
    for (int left = in.number(); left > 0; left--) position.outstanding.add(readOutstanding(in));
    return position;
  }

  static void write(FieldWriter out, Outstanding each) {
    out.text(each.kind().name())
        .number(each.peer())
        .number(each.context())
        .number(each.tag())
        .wide(each.bytes());
  }

  static Outstanding readOutstanding(FieldReader in) {
    return new Outstanding(
        Outstanding.Kind.valueOf(in.text()), in.number(), in.number(), in.number(), in.wide());
  }
}
