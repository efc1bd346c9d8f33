package toybench.engine.balance;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Shares numbered tasks among threads that live only as long as the tasks do. Results come in the
 * order of their numbers, whichever thread got to them.
 */
final class Crew {
  static final String THREAD_NAME = "balance-lab-";

  private final int size;
  private final List<Thread> working = new ArrayList<>();
  private volatile boolean cancelled;

  Crew(int size) {
    this.size = size;
  }

  /** Interrupts the work in hand, and refuses any more. */
  synchronized void cancel() {
    cancelled = true;
    working.forEach(Thread::interrupt);
  }

  /**
   * Waits until every task is done and every thread has ended.
   *
   * @throws CancellationException after {@link #cancel}, or if the caller is interrupted
   */
  <T> List<T> each(int count, IntFunction<T> task) {
    AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
    AtomicReference<@Nullable Throwable> fault = new AtomicReference<>();
    AtomicInteger next = new AtomicInteger();
    Runnable shift =
        () -> {
          try {
            for (int index = next.getAndIncrement();
                index < count && !cancelled;
                index = next.getAndIncrement()) {
              results.set(index, task.apply(index));
            }
          } catch (RuntimeException | Error thrown) {
            fault.compareAndSet(null, thrown);
            cancel();
          }
        };
    await(start(Math.min(size, count), shift));
    if (fault.get() instanceof Error error) {
      throw error;
    }
    if (fault.get() instanceof RuntimeException exception) {
      throw exception;
    }
    if (cancelled) {
      throw new CancellationException();
    }
    return IntStream.range(0, count).mapToObj(results::get).toList();
  }

  // No result rests on the priority. Where the system heeds it, the window comes first.
  @SuppressWarnings("ThreadPriorityCheck")
  private synchronized List<Thread> start(int count, Runnable shift) {
    Thread.Builder builder =
        Thread.ofPlatform().name(THREAD_NAME, 1).daemon().priority(Thread.MIN_PRIORITY);
    List<Thread> threads = IntStream.range(0, count).mapToObj(_ -> builder.start(shift)).toList();
    working.addAll(threads);
    return threads;
  }

  private void await(List<Thread> threads) {
    boolean interrupted = false;
    for (Thread thread : threads) {
      while (thread.isAlive()) {
        try {
          thread.join();
        } catch (InterruptedException _) {
          interrupted = true;
          cancel();
        }
      }
    }
    synchronized (this) {
      working.removeAll(threads);
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
