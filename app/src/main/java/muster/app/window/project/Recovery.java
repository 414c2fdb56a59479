package muster.app.window.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import muster.app.window.dialog.Dialogs;
import muster.app.window.dialog.Prompt;
import muster.app.window.dialog.Prompt.Choice;
import muster.app.window.dialog.Prompt.Role;
import muster.app.window.ui.Refresher;
import muster.app.window.ui.Tasks;
import muster.app.window.ui.Tone;
import muster.engine.project.Draft;
import muster.engine.project.DraftSlot;
import muster.engine.project.DraftSlot.Orphan;
import muster.engine.text.UserFiles;
import muster.engine.text.Words;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of unsaved work on disk, and offers what a crashed window left behind. */
final class Recovery {
  private static final Choice LATER = new Choice("Not Now", Role.PLAIN);
  private static final Choice DISCARD = new Choice("Discard", Role.DESTRUCTIVE);
  private static final Choice RECOVER = new Choice("Recover", Role.USUAL);

  private final Path folder;
  private final Dialogs dialogs;
  private final Tasks tasks;
  private final Runnable keep;
  private @Nullable DraftSlot slot;
  private boolean closed;
  private boolean warned;

  /** {@code unsaved} is asked on the UI thread, and is empty when all is saved. */
  Recovery(Path folder, Supplier<Optional<Draft>> unsaved, Dialogs dialogs, Tasks tasks) {
    this.folder = folder;
    this.dialogs = dialogs;
    this.tasks = tasks;
    var writer = new Refresher<>(tasks, () -> storing(unsaved.get()), this::warn);
    keep = tasks.coalesced(writer::request);
  }

  /** Brings the copy up to date, in the background. */
  void changed() {
    keep.run();
  }

  /** For a window that closes with the user's consent. */
  synchronized void close() {
    closed = true;
    quietly(this::discard);
  }

  /** Whoever takes the orphan calls {@link #adopt} once its draft is open. */
  void offerOrphan(Consumer<Orphan> onRecover) {
    // With no folder to read there is nothing to offer, and the first edit reports the cause.
    tasks.run(
        () -> DraftSlot.findOrphan(folder),
        found -> found.ifPresent(each -> offer(each, onRecover)),
        _ -> {});
  }

  /** The recovered draft stays on disk, now as this window's. */
  synchronized void adopt(Orphan orphan) {
    quietly(this::discard);
    slot = orphan.slot();
  }

  private void offer(Orphan orphan, Consumer<Orphan> onRecover) {
    Draft draft = orphan.draft();
    String message =
        "Muster ended before they were saved. That project had %s and %s."
            .formatted(
                Words.count(draft.project().cluster().hosts().size(), "host"),
                Words.count(draft.project().jobs().size(), "job"));
    String title = "Recover the changes to " + Stored.nameOf(draft.file()) + "?";
    dialogs.ask(
        Prompt.of(Tone.NOTE, title, message, LATER, DISCARD, RECOVER),
        answer -> {
          if (answer.choice().equals(RECOVER)) onRecover.accept(orphan);
          if (answer.choice().equals(LATER)) quietly(orphan.slot()::release);
          if (answer.choice().equals(DISCARD)) {
            quietly(orphan.slot()::discard);
            offerOrphan(onRecover);
          }
        });
  }

  /** Gives the cause of a failure, or nothing. */
  private Callable<String> storing(Optional<Draft> draft) {
    DraftSlot meantFor = slot;
    return () -> {
      try {
        store(draft.orElse(null), meantFor);
        return "";
      } catch (IOException failure) {
        return UserFiles.cause(failure);
      }
    };
  }

  private synchronized void store(@Nullable Draft draft, @Nullable DraftSlot meantFor)
      throws IOException {
    if (closed || !Objects.equals(slot, meantFor)) return;
    if (draft == null) {
      discard();
      return;
    }
    if (slot == null) slot = DraftSlot.create(folder);
    slot.write(draft);
  }

  private void discard() throws IOException {
    if (slot != null) slot.discard();
    slot = null;
  }

  private void warn(String cause) {
    if (cause.isEmpty() || warned) return;
    warned = true;
    dialogs.tell(
        Prompt.notice(
                Tone.WARNING, "Unsaved work would not survive a crash", "Saving is not affected.")
            .withDetail("cannot write in " + folder + ": " + cause));
  }

  private interface Tidying {
    void run() throws IOException;
  }

  private static void quietly(Tidying tidying) {
    try {
      tidying.run();
    } catch (IOException leftBehind) {
      // The draft is then offered once more, which loses nothing.
    }
  }
}
