package toybench.app.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import toybench.engine.BadInputException;

/**
 * Feeds seeded, damaged inputs to readers, and exits with 1 if any gives something other than a
 * result or a clear refusal. Such an input stays in the folder.
 *
 * <p>Arguments: an empty folder, the first seed, the number of seeds, and a pattern of {@link
 * Target}s. The last three may be repeated.
 */
final class Fuzzing {
  /** Far beyond what any input needs, even on a busy machine. */
  private static final int HANG_SECONDS = 40;

  private static final int LONGEST_REPORT = 1500;

  private final Path root;

  /** Deep enough that a path which climbs out of its pack still lands in the root. */
  private final Path sandbox;

  private int faults;

  private Fuzzing(Path root) {
    this.root = root;
    sandbox = root.resolve("in/a/deep/folder");
  }

  public static void main(String[] arguments) throws Exception {
    Samples.requireOneOfEachKind();
    Fuzzing fuzzing = new Fuzzing(Path.of(arguments[0]).toAbsolutePath());
    for (int at = 1; at < arguments.length; at += 3) {
      for (Target target : Target.values()) {
        if (target.name().matches(arguments[at + 2])) {
          fuzzing.feed(target, Long.parseLong(arguments[at]), Integer.parseInt(arguments[at + 1]));
        }
      }
    }
    System.exit(fuzzing.faults == 0 ? 0 : 1);
  }

  private void feed(Target target, long first, int count) throws Exception {
    int accepted = 0;
    int before = faults;
    for (long seed = first; seed < first + count; seed++) {
      Attempt attempt =
          new Attempt(
              seed, new Damage(seed, root.resolve("in/escaped")), Files.createDirectories(sandbox));
      FutureTask<Boolean> task = new FutureTask<>(() -> accepts(target, attempt));
      Thread thread = Thread.ofPlatform().daemon().start(task);
      try {
        accepted += task.get(HANG_SECONDS, TimeUnit.SECONDS) ? 1 : 0;
      } catch (ExecutionException fault) {
        report(target, seed, fault.getCause());
      } catch (TimeoutException hang) {
        hang.setStackTrace(thread.getStackTrace());
        report(target, seed, hang);
        // The thread cannot be stopped, and would slow all that follows.
        System.exit(1);
      }
      delete(root.resolve("in"));
    }
    int failed = faults - before;
    System.out.printf(
        "%s: %d accepted, %d refused, %d faults%n",
        target, accepted, count - accepted - failed, failed);
  }

  private boolean accepts(Target target, Attempt attempt) throws IOException {
    try {
      return target.reader.accepts(attempt);
    } catch (BadInputException refusal) {
      if (!Attempt.isClear(String.valueOf(refusal.getMessage()))) {
        throw refusal;
      }
      return false;
    } finally {
      try (Stream<Path> files = Files.walk(root.resolve("in"))) {
        assertThat(files).allMatch(file -> file.startsWith(sandbox) || sandbox.startsWith(file));
      }
    }
  }

  private void report(Target target, long seed, Throwable fault) throws IOException {
    faults++;
    Path kept = Files.move(sandbox, root.resolve(target + "-" + seed));
    StringWriter trace = new StringWriter();
    fault.printStackTrace(new PrintWriter(trace));
    String text = trace.toString().replaceAll("x{100,}", "xxx");
    System.out.println(kept + ": " + text.substring(0, Math.min(text.length(), LONGEST_REPORT)));
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
