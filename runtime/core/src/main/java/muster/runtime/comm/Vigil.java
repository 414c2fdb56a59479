package muster.runtime.comm;

import java.util.Objects;
import java.util.function.Supplier;
import muster.runtime.message.Messenger;
import org.jspecify.annotations.Nullable;

/** A wait for something other than a message. Messages move meanwhile, and it is no deadlock. */
public final class Vigil<T> extends PendingTask {
  private final Supplier<@Nullable T> look;
  private @Nullable T found;

  private Vigil(Messenger messenger, Supplier<@Nullable T> look) {
    super(messenger);
    this.look = look;
  }

  /** Looks, under the messenger's lock, until there is something. */
  public static <T> T until(Messenger messenger, Supplier<@Nullable T> look) {
    Vigil<T> vigil = new Vigil<>(messenger, look);
    vigil.start().await().checked();
    return Objects.requireNonNull(vigil.found);
  }

  @Override
  protected boolean step() {
    found = look.get();
    if (found != null) finish();
    return found != null;
  }

  @Override
  public boolean movesByItself() {
    return true;
  }
}
