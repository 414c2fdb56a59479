package muster.app.window.project;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.UnaryOperator;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import muster.engine.project.Project;
import org.jspecify.annotations.Nullable;

/** The steps that can be undone and redone. Projects share what an edit left alone. */
final class History {
  private static final int MOST_STEPS = 500;

  /** The project, and its current job, on the far side of the edit with this name. */
  record Step(String name, Project project, int jobIndex) {}

  private final Deque<Step> past = new ArrayDeque<>();
  private final Deque<Step> future = new ArrayDeque<>();
  private final StringProperty nextUndo = new SimpleStringProperty("");
  private final StringProperty nextRedo = new SimpleStringProperty("");
  private @Nullable Object openGesture;

  ObservableValue<String> nextUndo() {
    return nextUndo;
  }

  ObservableValue<String> nextRedo() {
    return nextRedo;
  }

  /** Notes the state before an edit, unless the edit continues the last one's gesture. */
  void record(Step before, @Nullable Object gesture) {
    if (gesture == null || !gesture.equals(openGesture)) past.push(before);
    if (past.size() > MOST_STEPS) past.removeLast();
    future.clear();
    openGesture = gesture;
    publish();
  }

  void endGesture() {
    openGesture = null;
  }

  @Nullable Step undo(Project now, int jobIndex) {
    return move(past, future, now, jobIndex);
  }

  @Nullable Step redo(Project now, int jobIndex) {
    return move(future, past, now, jobIndex);
  }

  void clear() {
    past.clear();
    future.clear();
    endGesture();
    publish();
  }

  /** Changes every remembered project alike. */
  void rewrite(UnaryOperator<Project> change) {
    rewrite(past, change);
    rewrite(future, change);
  }

  private static void rewrite(Deque<Step> steps, UnaryOperator<Project> change) {
    for (int left = steps.size(); left > 0; left--) {
      Step step = steps.removeFirst();
      steps.addLast(new Step(step.name(), change.apply(step.project()), step.jobIndex()));
    }
  }

  private @Nullable Step move(Deque<Step> from, Deque<Step> to, Project now, int jobIndex) {
    Step step = from.poll();
    if (step != null) to.push(new Step(step.name(), now, jobIndex));
    endGesture();
    publish();
    return step;
  }

  private void publish() {
    nextUndo.set(past.isEmpty() ? "" : past.getFirst().name());
    nextRedo.set(future.isEmpty() ? "" : future.getFirst().name());
  }
}
