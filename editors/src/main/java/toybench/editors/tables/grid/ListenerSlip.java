package toybench.editors.tables.grid;

import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Passes over a harmless fault of JavaFX's. A cell that starts to be edited sets its table's
 * editing cell again, from within that property's listeners. If a collected cell's weak listener
 * then drops out, JavaFX trips on the gap and reports it as uncaught, though all have been told.
 */
final class ListenerSlip {
  private static final String TRIPS = "com.sun.javafx.binding.ExpressionHelper$Generic";

  private ListenerSlip() {}

  static <T> T forgiven(Supplier<T> work) {
    Thread thread = Thread.currentThread();
    Thread.UncaughtExceptionHandler usual = thread.getUncaughtExceptionHandler();
    thread.setUncaughtExceptionHandler((from, thrown) -> {
      if (!isSlip(thrown)) {
        usual.uncaughtException(from, thrown);
      }
    });
    try {
      return work.get();
    } finally {
      thread.setUncaughtExceptionHandler(usual);
    }
  }

  private static boolean isSlip(Throwable thrown) {
    return thrown instanceof NullPointerException
        && Stream.of(thrown.getStackTrace())
            .limit(1)
            .anyMatch(top -> top.getClassName().equals(TRIPS));
  }
}
