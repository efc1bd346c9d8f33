package toybench.launcher.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import toybench.engine.BadInputException;
import toybench.launcher.store.Home;

/** The time from starting a process to its first frame: the launcher's, and a bare window's. */
public record StartupFigures(double launcherMs, double bareMs) {
  private static final int ROUNDS = 5;

  /** The two take turns, on the same runtime with the same options. The medians count. */
  public static StartupFigures measure(Home home) {
    double[] launcher = new double[ROUNDS];
    double[] bare = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      bare[round] = time(StartupProbe.BARE, home);
      launcher[round] = time(StartupProbe.LAUNCHER, home);
    }
    Arrays.sort(launcher);
    Arrays.sort(bare);
    return new StartupFigures(launcher[ROUNDS / 2], bare[ROUNDS / 2]);
  }

  public double ratio() {
    return launcherMs / bareMs;
  }

  private static double time(StartupProbe probe, Home home) {
    ProcessBuilder builder = new ProcessBuilder(command()).redirectErrorStream(true);
    builder.environment().put(StartupProbe.VARIABLE, probe.name());
    builder.environment().put("TOYBENCH_HOME", home.folder().toString());
    // With this, an installed app's launcher would take itself for already set up.
    builder.environment().remove("_JPACKAGE_LAUNCHER");
    long began = System.nanoTime();
    try {
      Process process = builder.start();
      try (BufferedReader output = process.inputReader()) {
        List<String> said = new ArrayList<>();
        for (String line = output.readLine(); line != null; line = output.readLine()) {
          if (line.equals(StartupProbe.DRAWN)) {
            return (System.nanoTime() - began) / 1e6;
          }
          said.add(line);
        }
        throw new BadInputException("a window to time did not open: " + String.join(" ", said));
      } finally {
        process.destroy();
        process.onExit().join();
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** What started this process, less its arguments. */
  private static List<String> command() {
    String installed = System.getProperty("jpackage.app-path");
    if (installed != null) {
      return List.of(installed);
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), "toybench.launcher.Main"));
    return command;
  }
}
