package muster.runtime.probe;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import muster.runtime.control.FieldReader;
import muster.runtime.control.FieldWriter;
import muster.runtime.control.Frame;

/** What came of the {@link Call} with this id. The figures are 0 unless it measured. */
public record Answer(int id, Reach reach, int latencyNanos, int kilobitsPerSecond) {
  Answer(Call call, Reach reach) {
    this(call.id(), reach, 0, 0);
  }

  static Frame toFrame(Collection<Answer> answers) {
    FieldWriter out = new FieldWriter().number(answers.size());
    for (Answer answer : answers) {
      out.number(answer.id).text(answer.reach.name());
      out.number(answer.latencyNanos).number(answer.kilobitsPerSecond);
    }
    return new Frame(Frame.Kind.CALLS, Frame.HOST, out.toBytes());
  }

  public static List<Answer> read(Frame frame) {
    FieldReader in = frame.fields();
    List<Answer> answers = new ArrayList<>();
    for (int left = in.number(); left > 0; left--) {
      answers.add(new Answer(in.number(), Reach.valueOf(in.text()), in.number(), in.number()));
    }
    return answers;
  }
}
