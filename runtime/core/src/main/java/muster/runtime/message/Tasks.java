package muster.runtime.message;

import java.util.ArrayList;
import java.util.List;

/** The tasks under way, which are advanced in the order that they were started. */
final class Tasks {
  private final List<Task> active = new ArrayList<>();
  private boolean advancing;

  boolean isEmpty() {
    return active.isEmpty();
  }

  void start(Task task) {
    if (!advancing) {
      advancing = true;
      try {
        task.advance();
      } finally {
        advancing = false;
      }
    }
    if (!task.isDone()) active.add(task);
  }

  /** Returns how many moved. A task's own send may make progress, which must not come back here. */
  int advance() {
    if (advancing) return 0;
    advancing = true;
    int work = 0;
    int kept = 0;
    int next = 0;
    try {
      for (; next < active.size(); next++) {
        Task task = active.get(next);
        if (!task.isDone() && (task.advance() || task.isDone())) work++;
        if (!task.isDone()) active.set(kept++, task);
      }
    } finally {
      if (kept < next) active.subList(kept, next).clear();
      advancing = false;
    }
    return work;
  }

  boolean someMoveByThemselves() {
    for (Task task : active) {
      if (task.movesByItself()) return true;
    }
    return false;
  }
}
