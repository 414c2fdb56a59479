package muster.runtime.data;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the regions of the last few buffers, so that using one again allocates nothing. The
 * memory is weak: it never keeps a user's array alive.
 */
public final class Regions {
  private static final int REMEMBERED = 8;

  private WeakReference<Recent> memory = new WeakReference<>(new Recent());

  private static final class Recent {
    final @Nullable Region[] regions = new Region[REMEMBERED];
    int next;
  }

  public Region of(@Nullable Object buffer) {
    if (buffer == null) return Region.NONE;
    Recent recent = memory.get();
    if (recent == null) {
      recent = new Recent();
      memory = new WeakReference<>(recent);
    }
    for (Region region : recent.regions) {
      if (region != null && region.isOf(buffer)) return region;
    }
    Region region = Region.of(buffer);
    recent.regions[recent.next] = region;
    recent.next = (recent.next + 1) % REMEMBERED;
    return region;
  }
}
