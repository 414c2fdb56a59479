package muster.runtime.dynamic;

import muster.runtime.MpiError;
import muster.runtime.MpiError.Kind;
import muster.runtime.comm.Vigil;
import muster.runtime.control.JobControl;
import muster.runtime.control.Question;
import muster.runtime.control.Question.Verb;
import muster.runtime.control.Reply;
import muster.runtime.message.Messenger;

/** Ports under names that programs choose, which the launcher keeps. */
public final class Services {
  private final Messenger messenger;
  private final JobControl control;

  public Services(Messenger messenger, JobControl control) {
    this.messenger = messenger;
    this.control = control;
  }

  public void publish(String service, String port) {
    ask(new Question(Verb.PUBLISH, named(service), PortName.clean(port)), Kind.SERVICE);
  }

  public void unpublish(String service, String port) {
    ask(new Question(Verb.UNPUBLISH, named(service), PortName.clean(port)), Kind.SERVICE);
  }

  public String lookUp(String service) {
    return ask(new Question(Verb.LOOK_UP, named(service), ""), Kind.NAME);
  }

  String ask(Question question, Kind ifRefused) {
    Reply reply = Vigil.until(messenger, control.ask(question));
    if (!reply.granted()) throw new MpiError(ifRefused, reply.text());
    return reply.text();
  }

  private static String named(String service) {
    return MpiError.given(service, "the service");
  }
}
