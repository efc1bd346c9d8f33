package toybench.launcher.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/**
 * The processor time of the calling thread, which leaves out what software OpenGL takes from it on
 * few cores. Where that moves in coarse steps, as on Windows, it is the wall clock instead.
 */
final class WorkClock {
  private static final long COARSE_NANOS = 500_000;

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final boolean fine = isFine(threads);

  long nanos() {
    return fine ? threads.getCurrentThreadCpuTime() : System.nanoTime();
  }

  private static boolean isFine(ThreadMXBean threads) {
    if (!threads.isCurrentThreadCpuTimeSupported() || !threads.isThreadCpuTimeEnabled()) {
      return false;
    }
    long first = threads.getCurrentThreadCpuTime();
    long next = first;
    while (next == first) {
      next = threads.getCurrentThreadCpuTime();
    }
    return next - first < COARSE_NANOS;
  }
}
